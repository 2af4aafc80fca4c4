#include "storage/updates/GlobalsUpdate.h"

#include "gameplay/bullets/BulletState.h"
#include "gameplay/dialogue/DialogueState.h"

namespace lapidary {
namespace {

/// The parts of a state that pass with time.
Value passingPartOf(const Value& state)
{
    const Value& progress = state["progress"];
    return Value::Record{{"tick", progress["tick"]},
                         {"phase", progress["phase"]},
                         {"timelines", progress["timelines"]},
                         {"cues", state["cues"]},
                         {"bullets", state[BulletState::name]}};
}

Value renamedPassingPart(const Value& passing, const StoredNames& names)
{
    Value::List timelines;
    for (const Value& playback : passing["timelines"].list())
        timelines.push_back(
            playback.with("timeline", names.current(Catalog::Timeline, playback["timeline"].text())));
    return passing.with("phase", names.current(Catalog::Phase, passing["phase"].text()))
        .with("timelines", timelines)
        .with("bullets", names.currentKeys(Catalog::Pattern, passing["bullets"]));
}

bool gameHasAll(const Value& passing, const Game& game)
{
    return game.phases.find(passing["phase"].text()) != nullptr &&
           std::ranges::all_of(
               passing["timelines"].list(),
               [&](const Value& one) { return game.timelines.find(one["timeline"].text()) != nullptr; }) &&
           std::ranges::all_of(passing["bullets"].record(),
                               [&](const auto& one) { return game.patterns.find(one.first) != nullptr; });
}

Value renamedList(const Value& list, Catalog catalog, const StoredNames& names)
{
    Value::List renamed;
    for (const Value& name : list.list())
        renamed.emplace_back(names.current(catalog, name.text()));
    return renamed;
}

} // namespace

Value updateGlobals(const Value& state, const UpdateContext& context)
{
    const StoredNames& names = context.names;
    const Value& kept = state["kept"];
    const Value passing =
        renamedPassingPart(kept["passing"].isNothing() ? passingPartOf(state) : kept["passing"], names);
    Value progress =
        state["progress"].with("phase", passing["phase"]).with("timelines", passing["timelines"]);
    for (const char* loop : {"music", "ambience"})
        progress = progress.with(loop, names.current(Catalog::Sound, progress[loop].text()));
    progress = progress.with("grants", renamedList(progress["grants"], Catalog::Achievement, names));
    // A suspension holds a rule by its index. Format 1 has no digest to tell whether the rules have changed.
    if (!state["digest"].isNothing())
        progress = progress.with("bans", {});

    const VariableValues variables = updateVariables({state["variables"], kept["variables"]}, context);
    return state.with("progress", progress)
        .with("cues", passing["cues"])
        .with(BulletState::name, passing["bullets"])
        .with(DialogueState::name,
              withRenamedNodes(state[DialogueState::name],
                               std::bind_front(&StoredNames::current, &names, Catalog::Node)))
        .with("variables", variables.values)
        .with("ofProfile", renamedList(state["ofProfile"], Catalog::Variable, names))
        .with("ofLevel", renamedList(state["ofLevel"], Catalog::Variable, names))
        .with("kept", kept.with("variables", variables.memos)
                          .with("passing", gameHasAll(passing, context.game) ? Value() : passing));
}

} // namespace lapidary
