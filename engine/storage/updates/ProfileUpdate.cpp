#include "storage/updates/ProfileUpdate.h"

#include "content/achievements/Achievements.h"
#include "storage/Packing.h"
#include "storage/WorldStore.h"
#include "storage/updates/Conversion.h"
#include "storage/updates/Merge.h"

namespace lapidary {
namespace {

Value unpackedRows(const std::map<std::string, std::string>& rows)
{
    Value::Record record;
    for (const auto& [name, bytes] : rows)
        record.emplace_back(name, unpackValue(bytes));
    return record;
}

std::string withWordRenamed(std::string text, const Rename& rename)
{
    const std::string from = lowerCase(rename.from);
    const std::string to = lowerCase(rename.to);
    for (std::size_t at = text.find(from); !from.empty() && at != std::string::npos;
         at = text.find(from, at + 1)) {
        const std::size_t end = at + from.size();
        if ((at == 0 || !isNameLetter(text[at - 1])) && (end == text.size() || !isNameLetter(text[end]))) {
            text.replace(at, from.size(), to);
            at += to.size();
        }
    }
    return text;
}

/// A criterion's id, or a member of its set, may hold the name of anything. Returns the text with as many
/// renames as it takes to make it one of `wanted`, or else unchanged.
std::string renamedTowards(const std::string& text, std::span<const std::string> wanted,
                           std::span<const Rename> renames)
{
    std::string renamed = text;
    for (const Rename& rename : renames) {
        if (std::ranges::find(wanted, renamed) != wanted.end())
            break;
        renamed = withWordRenamed(renamed, rename);
    }
    return std::ranges::find(wanted, renamed) != wanted.end() ? renamed : text;
}

Value renamedRecord(const Value& record, const Achievement& achievement, std::span<const Rename> renames)
{
    Value tallies = record["tallies"];
    for (const auto& [storedId, tally] : record["tallies"].record()) {
        const Criterion* criterion = findCriterion(achievement, storedId, renames);
        if (!criterion)
            continue;
        Value::List members;
        for (const Value& member : tally["members"].list())
            members.emplace_back(renamedTowards(member.text(), criterion->members, renames));
        tallies = tallies.with(storedId, {}).with(criterion->id, tally.with("members", members));
    }
    return record.with("tallies", tallies);
}

void renameAchievements(ProfileRows& rows, const StoredNames& names, const Game& game)
{
    const std::vector renames = names.changes();
    const Value records = names.currentKeys(Catalog::Achievement, unpackedRows(rows.achievements));
    rows.achievements.clear();
    for (const auto& [id, record] : records.record()) {
        const Achievement* achievement = achievementsOf(game).all.find(id);
        rows.achievements[id] =
            packValue(achievement ? renamedRecord(record, *achievement, renames) : record);
    }
    const Value rewards =
        names.currentKeys(Catalog::Achievement, Value::Record(rows.rewards.begin(), rows.rewards.end()));
    rows.rewards.clear();
    for (const auto& [id, world] : rewards.record())
        rows.rewards[id] = world.text();
}

void takeRewards(ProfileRows& rows, const Value& state, const WorldSummary& world, const StoredNames& names)
{
    for (const Value& grant : state["progress"]["grants"].list()) {
        const std::string id = names.current(Catalog::Achievement, grant.text());
        rows.rewards.try_emplace(id, world.identity);
        const Value record = rows.achievements.contains(id) ? unpackValue(rows.achievements[id]) : Value();
        if (record["earnedAt"].integer() == 0)
            rows.achievements[id] = packValue(record.with("earnedAt", world.savedAt));
    }
}

} // namespace

const Criterion* findCriterion(const Achievement& achievement, const std::string& storedId,
                               std::span<const Rename> renames)
{
    std::vector<std::string> ids;
    std::ranges::transform(achievement.criteria, std::back_inserter(ids), &Criterion::id);
    const auto found =
        std::ranges::find(achievement.criteria, renamedTowards(storedId, ids, renames), &Criterion::id);
    return found == achievement.criteria.end() ? nullptr : &*found;
}

void updateProfile(ProfileRows& rows, const Game& game, std::vector<std::string>& notices)
{
    if (rows.edition["digest"] == digestOf(game))
        return;
    const StoredNames names(rows.edition["renamed"], game);
    // A profile's items cannot have placeholders, which belong to one world. So these go to no game.
    Game unused;
    Placeholders placeholders(unused, names);
    const VariableValues variables = updateVariables({unpackedRows(rows.variables), rows.edition["kept"]},
                                                     {game, names, placeholders, notices});
    rows.variables.clear();
    for (const auto& [name, value] : variables.values.record())
        rows.variables[lowerCase(name)] = packValue(value);
    renameAchievements(rows, names, game);
    rows.edition =
        Value::Record{{"digest", digestOf(game)}, {"renamed", names.applied()}, {"kept", variables.memos}};
}

void fillFromWorlds(ProfileRows& rows, const std::filesystem::path& folder, const Game& game)
{
    std::map<std::string, const Variable*> lacking;
    for (const Variable& variable : game.variables) {
        if (variable.scope == Variable::Scope::Profile && !rows.variables.contains(lowerCase(variable.name)))
            lacking[variable.name] = &variable;
    }
    const bool lacksRewards = std::ranges::any_of(achievementsOf(game).all, [&](const Achievement& one) {
        return one.reward.exists &&
               !(rows.rewards.contains(one.name) && rows.achievements.contains(one.name));
    });
    if (lacking.empty() && !lacksRewards)
        return;
    for (const WorldStore::Entry& world : WorldStore(folder).list()) {
        Value state;
        try {
            state = world.summary.game == game.id ? WorldFile::peekState(world.path) : Value();
        } catch (const Error&) {
            continue; // it gives its values when it is opened
        }
        const StoredNames names(state["renamed"], game);
        takeRewards(rows, state, world.summary, names);
        const Value variables = names.currentKeys(Catalog::Variable, state["variables"]);
        for (const auto& [name, stored] : variables.record()) {
            const auto found = lacking.extract(name);
            const Variable* type = found ? found.mapped() : nullptr;
            const std::optional value =
                type ? convertValue(*type, names.currentIn(*type, stored), type->initial, game)
                     : std::nullopt;
            if (value && *value != type->initial)
                rows.variables[lowerCase(name)] = packValue(*value);
        }
    }
}

} // namespace lapidary
