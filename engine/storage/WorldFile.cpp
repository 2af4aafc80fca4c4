#include "storage/WorldFile.h"

#include "core/Files.h"
#include "storage/ColumnFormat.h"
#include "storage/Packing.h"
#include "storage/StateFormat.h"

#include <chrono>

namespace lapidary {
namespace {

constexpr Database::Kind worldKind{"world", 0x4C617057, 1, R"(
    CREATE TABLE labels (name BLOB PRIMARY KEY, value);
    CREATE TABLE states (slot INTEGER PRIMARY KEY, checksum INTEGER, data BLOB);
    CREATE TABLE columns (slot INTEGER, x INTEGER, z INTEGER, checksum INTEGER, edit_hash INTEGER, palette BLOB,
                          cells BLOB, PRIMARY KEY (slot, x, z));
    CREATE TABLE damaged_columns (slot, x, z, checksum, edit_hash, palette, cells);
)"};

constexpr int latest = 0;
constexpr int checkpoint = 1;
/// The slot that keeps a damaged latest state and its columns, after the checkpoint has replaced them.
constexpr int salvage = 2;

WorldSummary summaryOf(Database& database)
{
    if (database.isEmpty())
        return {};
    std::map<std::string, Value> labels;
    for (const Database::Row& row : database.run("SELECT name, value FROM labels"))
        labels[row[0].text()] = row[1];
    return {labels["name"].text(),
            labels["game"].text(),
            labels["level"].text(),
            static_cast<std::uint64_t>(labels["seed"].integer()),
            static_cast<std::uint64_t>(labels["played"].integer()),
            labels["savedAt"].integer(),
            !database.run("SELECT 1 FROM states WHERE slot = ?", {checkpoint}).empty(),
            labels["thumbnail"].text()};
}

/// The compressed state in a slot, or nothing if it is absent or damaged.
std::optional<std::string> validState(Database& database, int slot)
{
    const auto rows = database.run("SELECT checksum, data FROM states WHERE slot = ?", {slot});
    return !rows.empty() && rows[0][0] == checksumOf({rows[0][1]}) ? std::optional(rows[0][1].text())
                                                                   : std::nullopt;
}

} // namespace

WorldFile::WorldFile(const std::filesystem::path& path)
    : m_database(path, worldKind, Database::Access::Alone), m_fileName(pathText(path.filename()))
{
}

WorldSummary WorldFile::peek(const std::filesystem::path& path)
{
    Database database(path, worldKind, Database::Access::Shared);
    return summaryOf(database);
}

WorldSummary WorldFile::summary()
{
    return summaryOf(m_database);
}

std::optional<SavedWorld> WorldFile::load(const Game& game, std::vector<std::string>& notices)
{
    const std::string& file = m_database.name();
    const WorldSummary labels = summary();
    if (!labels.game.empty() && labels.game != game.id)
        throw Error(file,
                    "is a world of the game " + inQuotes(labels.game) + ", not of " + inQuotes(game.id));
    if (m_database.isEmpty() || (labels.game.empty() && m_database.run("SELECT 1 FROM states").empty()))
        return std::nullopt;
    std::vector<std::string> found;
    if (!validState(m_database, latest) && validState(m_database, checkpoint)) {
        m_database.write([this] {
            copySlot(latest, salvage);
            copySlot(checkpoint, latest);
        });
        found.emplace_back(
            "its latest state is damaged and has been set aside, so it opens at its checkpoint");
    }

    SavedWorld world;
    const auto own = std::make_shared<Game>(game);
    Placeholders names(*own);
    const auto stored = validState(m_database, latest);
    std::int64_t generator = 0;
    try {
        if (!stored)
            throw Error("its checksum is wrong");
        const Value state = unpackValue(decompress(*stored, maxPackedMiB << 20));
        generator = state["generator"].integer();
        if (generator <= generatorVersion)
            m_orphans = stateFromValue(state, *own, names, world, found);
    } catch (const Error& error) {
        throw Error(file, std::string("its state is damaged: ") + error.what());
    }
    if (generator > generatorVersion) {
        throw Error(file, "was made by version " + std::to_string(generator) +
                              " of the terrain generator, and this version of Lapidary has " +
                              std::to_string(generatorVersion));
    }

    repairIndex(found);
    loadColumns(own, names, world, found);
    if (!names.missing().empty())
        found.push_back("the game no longer defines " + listInQuotes(names.missing()) +
                        "; placeholders keep their places");
    for (const std::string& notice : found)
        notices.push_back(file + ": " + notice);
    world.game = own;
    m_columns = world.columns;
    return world;
}

void WorldFile::repairIndex(std::vector<std::string>& notices)
{
    const std::string damaged = "its table of columns is damaged, and some edits may be missing";
    try {
        if (m_database.run("PRAGMA integrity_check(columns)") == std::vector<Database::Row>{{"ok"}})
            return;
        m_database.write([this] { m_database.run("REINDEX columns"); });
        notices.push_back(damaged + "; its index has been rebuilt");
    } catch (const Error&) {
        notices.push_back(damaged);
    }
}

void WorldFile::loadColumns(const std::shared_ptr<Game>& game, Placeholders& names, SavedWorld& world,
                            std::vector<std::string>& notices)
{
    const Epoch epoch = freshEpoch();
    // The positions come from the index alone, so a damaged page costs only the columns on it.
    for (const Database::Row& key : m_database.run("SELECT x, z FROM columns WHERE slot = ?", {latest})) {
        const ColumnPos pos{static_cast<int>(key[0].integer()), static_cast<int>(key[1].integer())};
        try {
            const auto rows = m_database.run(
                "SELECT checksum, edit_hash, palette, cells FROM columns WHERE slot = ? AND x = ? AND z = ?",
                {latest, key[0], key[1]});
            if (rows.empty() || rows[0][0] != checksumOf({pos.x, pos.z, rows[0][1], rows[0][2], rows[0][3]}))
                throw Error("its checksum is wrong");
            world.columns.put(pos,
                              {static_cast<std::uint64_t>(rows[0][1].integer()),
                               unpackColumn({rows[0][2].text(), rows[0][3].text()}, names, game), true},
                              epoch);
        } catch (const Error& error) {
            const std::string& cause = error.diagnostics().front().message;
            notices.push_back(
                "the column " + std::to_string(pos.x) + ", " + std::to_string(pos.z) + " (at x " +
                std::to_string(std::int64_t{pos.x} * sectionSize) + ", z " +
                std::to_string(std::int64_t{pos.z} * sectionSize) + ") is damaged: " + cause +
                ". It starts afresh, and its bytes are " +
                (setAside(pos) ? "set aside in the table damaged_columns" : "left where they are"));
        }
    }
}

bool WorldFile::setAside(ColumnPos pos)
{
    try {
        m_database.write([&] {
            m_database.run(
                "INSERT INTO damaged_columns SELECT * FROM columns WHERE slot = ? AND x = ? AND z = ?",
                {latest, pos.x, pos.z});
            m_database.run("DELETE FROM columns WHERE slot = ? AND x = ? AND z = ?", {latest, pos.x, pos.z});
        });
        return true;
    } catch (const Error&) {
        return false;
    }
}

void WorldFile::writeColumns(const Keyframe& keyframe, const std::optional<EditedColumns>& held)
{
    if (!held)
        m_database.run("DELETE FROM columns WHERE slot = ?", {latest});
    const auto write = [&](ColumnPos pos, const EditedColumn*, const EditedColumn* column) {
        if (!column) {
            m_database.run("DELETE FROM columns WHERE slot = ? AND x = ? AND z = ?", {latest, pos.x, pos.z});
            return;
        }
        const auto [palette, cells] = packColumn(column->blocks(), keyframe.game->blocks);
        const auto hash = static_cast<std::int64_t>(column->hash);
        m_database.run(
            "INSERT OR REPLACE INTO columns VALUES (?, ?, ?, ?, ?, ?, ?)",
            {latest, pos.x, pos.z, checksumOf({pos.x, pos.z, hash, palette, cells}), hash, palette, cells});
    };
    keyframe.edited.forEachChange(held.value_or(EditedColumns()), write);
}

void WorldFile::save(std::span<const Keyframe> keyframes)
{
    std::optional held = m_columns;
    m_database.write([&] {
        for (const Keyframe& keyframe : keyframes) {
            writeColumns(keyframe, std::exchange(held, keyframe.edited));
            writeState(keyframe);
            if (keyframe.isCheckpoint)
                copySlot(latest, checkpoint);
        }
        writeLabels();
    });
    m_columns = held;
    m_labels.clear();
}

void WorldFile::writeState(const Keyframe& keyframe)
{
    // What could not be read back must not replace what can.
    Value data;
    try {
        data = compress(packValue(stateToValue(keyframe, m_orphans)));
        if (data.text().size() > Database::maxValueMiB << 20)
            throw Error("compressed, it is larger than the limit of " +
                        std::to_string(Database::maxValueMiB) + " MiB");
    } catch (const Error& error) {
        throw Error(m_database.name(), std::string("its state cannot be written: ") + error.what());
    }
    m_database.run("INSERT OR REPLACE INTO states VALUES (?, ?, ?)", {latest, checksumOf({data}), data});
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    m_database.run("INSERT OR IGNORE INTO labels VALUES (?, hex(randomblob(16)))", {"identity"});
    m_labels["game"] = keyframe.game->id;
    m_labels["level"] = keyframe.globals.level;
    m_labels["seed"] = static_cast<std::int64_t>(keyframe.globals.seed);
    m_labels["played"] = static_cast<std::int64_t>(keyframe.globals.played);
    m_labels["savedAt"] =
        static_cast<std::int64_t>(std::chrono::duration_cast<std::chrono::seconds>(now).count());
}

void WorldFile::copySlot(int from, int to)
{
    m_database.run("DELETE FROM columns WHERE slot = ?", {to});
    m_database.run(
        "INSERT INTO columns SELECT ?, x, z, checksum, edit_hash, palette, cells FROM columns WHERE slot = ?",
        {to, from});
    m_database.run("INSERT OR REPLACE INTO states SELECT ?, checksum, data FROM states WHERE slot = ?",
                   {to, from});
}

void WorldFile::restoreCheckpoint()
{
    if (m_database.isEmpty() || !validState(m_database, checkpoint))
        throw Error(m_database.name(), "its checkpoint is missing or damaged");
    m_database.write([this] { copySlot(checkpoint, latest); });
    m_columns.reset();
}

void WorldFile::setName(std::string_view name)
{
    m_labels["name"] = std::string(cutText(name, maxNameBytes));
}

std::string WorldFile::identity()
{
    if (m_fileName.empty() || m_database.isEmpty())
        return {};
    const std::vector rows = m_database.run("SELECT value FROM labels WHERE name = ?", {"identity"});
    return rows.empty() ? "" : rows[0][0].text() + ' ' + m_fileName;
}

void WorldFile::writeLabels()
{
    for (const auto& [name, value] : m_labels)
        m_database.run("INSERT OR REPLACE INTO labels VALUES (?, ?)", {name, value});
}

void WorldFile::saveLabels()
{
    m_database.write([this] { writeLabels(); });
    m_labels.clear();
}

void WorldFile::copyTo(const std::filesystem::path& path)
{
    // The copy gets its name only once it is whole.
    std::filesystem::path draft = std::filesystem::absolute(path);
    draft += ".part";
    std::error_code error;
    std::filesystem::remove(draft, error);
    try {
        m_database.run("VACUUM INTO CAST(? AS TEXT)", {pathText(draft)});
        moveIntoPlace(draft, path);
    } catch (const Error& failure) {
        std::filesystem::remove(draft, error);
        throw Error(pathText(path), std::string("the copy cannot be made: ") + failure.what());
    }
}

} // namespace lapidary
