//! The JSON Schemas of what the packages take and give, from which their types are written.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde::Serialize;
use serde_json::{Map, Value};
use tripop::{chain, grid};

use crate::verb::{Drawings, Joined};
use crate::{Budget, Campaign, SheetOptions};

#[derive(Serialize, JsonSchema)]
struct Ruled {
    /// Only if they are not the contest's.
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<grid::Rules>,
}

/// Each of these types by its name, and every type that they name.
macro_rules! named {
    ($settings:expr, $($name:ident: $type:ty),* $(,)?) => {{
        let mut generator = SchemaGenerator::new($settings);
        let named = [$((stringify!($name).to_owned(), <$type>::json_schema(&mut generator).to_value())),*];
        generator.take_definitions(false).into_iter().chain(named).collect()
    }};
}

type Types = Map<String, Value>;

/// For each puzzle its name, the types of its options, and those of its results.
pub fn schemas() -> [(&'static str, Types, Types); 2] {
    use crate::{chain as c, grid as g};
    let (given, result) = (SchemaSettings::default, || SchemaSettings::default().for_serialize());
    let chain = (
        "chain",
        named!(given(), Limits: Budget, Rules: c::Choices, SolveOptions: c::Solve, ExplainOptions: c::Explain,
            MovesOptions: c::Moves, RateOptions: c::Rate, GenerateOptions: c::Generate,
            CampaignOptions: Campaign<chain::Level>, SheetOptions: SheetOptions),
        named!(result(), Level: chain::Level, Solution: Joined<chain::Level, chain::Solution>,
            Explanation: Joined<chain::Explanation, Drawings>, Moves: Joined<chain::Level, chain::Moves>,
            Playback: chain::Playback, Rating: Joined<chain::Level, chain::Rating>, Stage: chain::Stage),
    );
    let grid = (
        "grid",
        named!(given(), Limits: Budget, Rules: g::Choices, SolveOptions: g::Solve, ExplainOptions: g::Explain,
            MovesOptions: g::Moves, PlayOptions: g::Play, PlanOptions: g::Plan, RateOptions: g::Rate, TuneOptions: g::Tune,
            ReportOptions: g::ReportOptions, GenerateOptions: g::Generate, CampaignOptions: Campaign<grid::Level>, SheetOptions: SheetOptions,
            GameOptions: g::GameOptions),
        named!(result(), Level: g::Named, Solution: Joined<Ruled, grid::Solution>,
            Explanation: Joined<grid::Explanation, Drawings>, Moves: Joined<Ruled, grid::Moves>,
            Playback: grid::Playback, Plan: Joined<Ruled, grid::Plan>, Rating: Joined<Ruled, g::Rated>, Tuning: grid::Tuning,
            Stage: grid::Stage),
    );
    [chain, grid]
}

/// The JSON Schema of a grid's level file.
pub fn level_schema() -> Value {
    let mut schema =
        SchemaSettings::draft07().into_generator().into_root_schema_for::<grid::Level>();
    schema.insert("title".into(), "tripop grid level".into());
    schema.insert("description".into(), "A board, and all else that decides its game.".into());
    schema.to_value()
}
