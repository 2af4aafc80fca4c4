#include "storage/Profile.h"

#include "core/Files.h"
#include "gameplay/achievements/Rewards.h"
#include "storage/Packing.h"
#include "storage/RecordFormat.h"
#include "storage/StateFormat.h"

namespace lapidary {
namespace {

constexpr Database::Kind profileKind{"profile", 0x4C617050, 1,
                                     R"(
    CREATE TABLE IF NOT EXISTS variables (name BLOB PRIMARY KEY, checksum INTEGER, value BLOB);
    CREATE TABLE IF NOT EXISTS achievements (name BLOB PRIMARY KEY, checksum INTEGER, value BLOB);
    CREATE TABLE IF NOT EXISTS damaged_achievements (name, checksum, value);
    CREATE TABLE IF NOT EXISTS rewards (name BLOB PRIMARY KEY, world BLOB);
    CREATE TABLE IF NOT EXISTS totals (name BLOB PRIMARY KEY, value INTEGER);
)"};

/// Whether a row of a name, a checksum and a value has the right checksum.
bool isValid(const Database::Row& row)
{
    return row[1] == checksumOf({row[0], row[2]});
}

void loadAchievements(Database& database, const Game& game, AchievementProgress& achievementProgress,
                      std::vector<std::string>& notices)
{
    const Named<Achievement>& all = achievementsOf(game).all;
    for (const Database::Row& row : database.run("SELECT name, checksum, value FROM achievements")) {
        const auto index = all.indexOf(row[0].text());
        if (index && isValid(row))
            achievementProgress.set(*index, recordFromValue(all[*index], unpackValue(row[2].text())));
        else if (index)
            notices.push_back("the progress of " + inQuotes(all[*index].label) +
                              " is damaged, and starts afresh");
    }
    for (const Database::Row& row : database.run("SELECT value FROM totals WHERE name = ?", {"ticksPlayed"}))
        achievementProgress.ticksPlayed =
            static_cast<std::uint64_t>(std::max<std::int64_t>(0, row[0].integer()));
}

void writeRecord(Database& database, const Achievement& achievement, const AchievementRecord& before,
                 const AchievementRecord& record)
{
    Value stored;
    for (const Database::Row& row :
         database.run("SELECT name, checksum, value FROM achievements WHERE name = ?", {achievement.name})) {
        if (isValid(row))
            stored = unpackValue(row[2].text());
        else
            database.run("INSERT INTO damaged_achievements VALUES (?, ?, ?)", {row[0], row[1], row[2]});
    }
    const std::string value = packValue(mergeRecord(achievement, before, record, stored));
    database.run("INSERT OR REPLACE INTO achievements VALUES (?, ?, ?)",
                 {achievement.name, checksumOf({achievement.name, value}), value});
}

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
    : m_path(std::move(path)), m_game(std::move(game)), m_values(*m_game), m_progress(m_game)
{
    m_progress.bar = bar;
}

void Profile::load(std::vector<std::string>& notices)
{
    std::error_code ignored;
    if (!std::filesystem::exists(m_path, ignored))
        return;
    Database database(m_path, profileKind, Database::Access::Shared);
    std::vector<std::string> found;
    for (const std::size_t index :
         database.isEmpty() ? std::vector<std::size_t>() : variablesOfProfile(*m_game)) {
        const Variable& variable = m_game->variables[index];
        const std::string name = lowerCase(variable.name);
        for (const Database::Row& row :
             database.run("SELECT checksum, value FROM variables WHERE name = ?", {name})) {
            if (row[0] == checksumOf({name, row[1]}))
                m_values.set(index, conformStored(variable, unpackValue(row[1].text()), *m_game, found));
            else
                found.push_back("the value of " + inQuotes(variable.name) + " is damaged, and starts afresh");
        }
    }
    if (!database.isEmpty())
        loadAchievements(database, *m_game, m_progress, found);
    for (const std::string& notice : found)
        notices.push_back(pathText(m_path) + ": " + notice);
}

std::vector<Action> Profile::actionsFor(const Variables& variables) const
{
    std::vector<Action> actions;
    for (const std::size_t index : variablesOfProfile(*m_game)) {
        if (variables[index] != m_values[index])
            actions.push_back(
                {.kind = actions::profile, .name = m_game->variables[index].name, .value = m_values[index]});
    }
    return actions;
}

void Profile::save(const SharedList<Value>& variables)
{
    std::vector changed = variablesOfProfile(*m_game);
    std::erase_if(changed, [&](std::size_t index) { return variables[index] == m_values[index]; });
    if (!changed.empty() && !m_path.empty()) {
        makeFolder(m_path.parent_path());
        Database database(m_path, profileKind, Database::Access::Shared);
        database.write([&] {
            for (const std::size_t index : changed) {
                const std::string name = lowerCase(m_game->variables[index].name);
                const std::string value = packValue(variables[index]);
                database.run("INSERT OR REPLACE INTO variables VALUES (?, ?, ?)",
                             {name, checksumOf({name, value}), value});
            }
        });
    }
    for (const std::size_t index : changed)
        m_values.set(index, variables[index]);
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
    if (all.size() > 0 && (!changed.empty() || played > 0) && !m_path.empty()) {
        makeFolder(m_path.parent_path());
        Database database(m_path, profileKind, Database::Access::Shared);
        database.write([&] {
            for (const auto& [index, record] : changed)
                writeRecord(database, all[index], m_progress.records()[index], record);
            database.run(
                "INSERT INTO totals VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = value + ?2",
                {"ticksPlayed", played});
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
    if (due.empty() || world.empty() || m_path.empty())
        return grants;
    Database database(m_path, profileKind, Database::Access::Shared);
    database.write([&] {
        for (const std::size_t index : due) {
            const std::string& name = all[index].name;
            database.run("INSERT OR IGNORE INTO rewards VALUES (?, ?)", {name, world});
            if (!database.run("SELECT 1 FROM rewards WHERE name = ? AND world = ?", {name, world}).empty())
                grants.push_back({.kind = actions::grant, .name = name});
        }
    });
    m_settled.insert(due.begin(), due.end());
    return grants;
}

} // namespace lapidary
