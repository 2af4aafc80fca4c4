#include "storage/Profile.h"

#include "core/Files.h"
#include "gameplay/achievements/Rewards.h"
#include "storage/Packing.h"
#include "storage/RecordFormat.h"
#include "storage/StoredState.h"
#include "storage/WorldStore.h"
#include "storage/updates/ProfileUpdate.h"

namespace lapidary {
namespace {

std::vector<std::size_t> variablesOfProfile(const Game& game)
{
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < game.variables.size(); ++index) {
        if (game.variables[index].scope == Variable::Scope::Profile)
            indices.push_back(index);
    }
    return indices;
}

} // namespace

Profile::Profile(std::filesystem::path path, std::shared_ptr<const Game> game, AchievementProgress::Bar bar)
    : m_file(std::move(path)), m_game(std::move(game)), m_values(*m_game), m_progress(m_game)
{
    m_progress.bar = bar;
}

void Profile::load(std::vector<std::string>& notices)
{
    if (m_file.path().empty())
        return;
    std::vector<std::string> found;
    if (std::string repair = m_file.repair(); !repair.empty())
        found.push_back(std::move(repair));
    const std::optional stored = m_file.read();
    ProfileRows rows = stored.value_or(ProfileRows());
    if (!found.empty() || rows.edition["digest"] != digestOf(*m_game)) {
        const std::filesystem::path worlds = m_file.path().parent_path() / WorldStore::folderName;
        updateProfile(rows, *m_game, found);
        fillFromWorlds(rows, worlds, *m_game);
        try {
            if (stored || !rows.variables.empty() || !rows.rewards.empty())
                change([&](ProfileRows& latest) { fillFromWorlds(latest, worlds, *m_game); });
        } catch (const Error& error) {
            notices.emplace_back(error.what());
        }
    }
    take(rows);
    for (const std::string& notice : found)
        notices.push_back(pathText(m_file.path()) + ": " + notice);
}

void Profile::take(const ProfileRows& rows)
{
    std::vector<TypeMismatch> ignored;
    for (const auto& [name, bytes] : rows.variables) {
        const auto index = m_game->variables.indexOf(name);
        if (!index)
            continue;
        const Variable& variable = m_game->variables[*index];
        m_stored[*index] = conform(variable, unpackValue(bytes), variable.initial, *m_game, ignored);
        if (variable.scope == Variable::Scope::Profile)
            m_values.set(*index, m_stored[*index]);
    }
    const Named<Achievement>& all = achievementsOf(*m_game).all;
    const Epoch epoch = freshEpoch();
    for (const auto& [id, bytes] : rows.achievements) {
        if (const auto index = all.indexOf(id))
            m_progress.set(*index, recordFromValue(all[*index], unpackValue(bytes)), epoch);
    }
    m_progress.ticksPlayed = static_cast<std::uint64_t>(rows.ticksPlayed);
}

void Profile::change(const std::function<void(ProfileRows&)>& edit) const
{
    if (m_file.path().empty())
        return;
    m_file.change([&](ProfileRows& rows) {
        std::vector<std::string> toldAtLoad;
        updateProfile(rows, *m_game, toldAtLoad);
        edit(rows);
    });
}

Value Profile::storedValue(std::size_t variable) const
{
    const auto found = m_stored.find(variable);
    return found == m_stored.end() ? Value() : found->second;
}

std::unique_ptr<Database> Profile::lock() const
{
    return m_file.path().empty() || variablesOfProfile(*m_game).empty() ? nullptr : m_file.lock();
}

std::vector<Action> Profile::actionsFor(const Variables& variables) const
{
    std::vector<Action> actions;
    for (const std::size_t index : variablesOfProfile(*m_game)) {
        if (m_stored.contains(index) && variables[index] != m_values[index])
            actions.push_back(
                {.kind = actions::profile, .name = m_game->variables[index].name, .value = m_values[index]});
    }
    return actions;
}

void Profile::save(const SharedList<Value>& variables)
{
    std::vector changed = variablesOfProfile(*m_game);
    std::erase_if(changed, [&](std::size_t index) { return variables[index] == m_values[index]; });
    if (changed.empty())
        return;
    change([&](ProfileRows& rows) {
        for (const std::size_t index : changed)
            rows.variables[lowerCase(m_game->variables[index].name)] = packValue(variables[index]);
    });
    for (const std::size_t index : changed)
        m_values.set(index, m_stored[index] = variables[index]);
}

void Profile::save(const AchievementProgress& achievementProgress)
{
    const Named<Achievement>& all = achievementsOf(*m_game).all;
    std::map<std::size_t, AchievementRecord> changed;
    achievementProgress.records().forEachChange(
        m_progress.records(), [&](std::size_t index, const auto& before, const auto& now) {
            if (AchievementRecord lasting = lastingPartOf(all[index], now); lasting != before)
                changed[index] = std::move(lasting);
        });
    const auto played = static_cast<std::int64_t>(achievementProgress.ticksPlayed - m_progress.ticksPlayed);
    // Only the screen of the achievements shows the time.
    if (all.size() > 0 && (!changed.empty() || played > 0)) {
        change([&](ProfileRows& rows) {
            for (const auto& [index, record] : changed) {
                std::string& stored = rows.achievements[all[index].name];
                stored = packValue(mergeRecord(all[index], m_progress.records()[index], record,
                                               stored.empty() ? Value() : unpackValue(stored)));
            }
            rows.ticksPlayed += played;
        });
    }
    for (auto& [index, record] : changed)
        m_progress.set(index, std::move(record));
    m_progress.ticksPlayed = achievementProgress.ticksPlayed;
}

void Profile::reopen(std::span<const std::string> grants)
{
    m_settled.clear();
    for (const std::string& grant : grants) {
        if (const auto index = achievementsOf(*m_game).all.indexOf(grant))
            m_settled.insert(*index);
    }
}

std::vector<Action> Profile::claimRewards(const std::string& world)
{
    const Named<Achievement>& all = achievementsOf(*m_game).all;
    std::vector<std::size_t> due;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].reward.exists && m_progress.records()[index].earnedAt != 0 &&
            !m_settled.contains(index))
            due.push_back(index);
    }
    std::vector<Action> grants;
    if (due.empty() || world.empty())
        return grants;
    change([&](ProfileRows& rows) {
        for (const std::size_t index : due) {
            if (rows.rewards.try_emplace(all[index].name, world).first->second == world)
                grants.push_back({.kind = actions::grant, .name = all[index].name});
        }
    });
    m_settled.insert(due.begin(), due.end());
    return grants;
}

} // namespace lapidary
