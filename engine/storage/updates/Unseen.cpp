#include "storage/updates/Unseen.h"

namespace lapidary {
namespace {

/// Beside these, a level has the memos of its own entities and variables.
constexpr std::array unseenKeysOfLevel{"dormant", "history", "placements", "prefabs", "tiles"};

template <typename Entries, typename Test>
void partMemos(Unseen& unseen, const char* key, Entries ofWorld, Test isOfLevel)
{
    Entries ofLevel;
    std::ranges::copy_if(ofWorld, std::back_inserter(ofLevel), isOfLevel);
    std::erase_if(ofWorld, isOfLevel);
    unseen = {unseen.ofWorld.with(key, std::move(ofWorld)), unseen.ofLevel.with(key, std::move(ofLevel))};
}

template <typename Entries>
Entries bothMemos(Entries first, const Entries& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Unseen Unseen::of(const Value& state, const Game& game)
{
    const Value& kept = state["kept"];
    Unseen unseen{kept, {}};
    for (const char* key : unseenKeysOfLevel)
        unseen = {unseen.ofWorld.with(key, {}), unseen.ofLevel.with(key, kept[key])};
    partMemos(unseen, "entities", kept["entities"].list(), [&](const Value& entry) {
        return std::ranges::count(state["players"].list(), entry["entity"]) == 0;
    });
    partMemos(unseen, "variables", kept["variables"].record(), [&](const auto& memo) {
        const Variable* variable = game.variables.find(memo.first);
        return variable ? variable->scope == Variable::Scope::Level
                        : std::ranges::count(state["ofLevel"].list(), Value(memo.first)) > 0;
    });
    return unseen;
}

Value Unseen::joined() const
{
    Value kept =
        ofWorld.with("entities", bothMemos(ofWorld["entities"].list(), ofLevel["entities"].list()))
            .with("variables", bothMemos(ofWorld["variables"].record(), ofLevel["variables"].record()));
    for (const char* key : unseenKeysOfLevel)
        kept = kept.with(key, ofLevel[key]);
    return kept;
}

} // namespace lapidary
