#include "storage/WorldFile.h"

#include "core/Files.h"
#include "storage/Backups.h"
#include "storage/Packing.h"
#include "storage/StateWriter.h"
#include "storage/WorldRepair.h"
#include "storage/updates/StoredNames.h"

namespace lapidary {
namespace {

std::string identityIn(WorldTables& tables, const std::filesystem::path& path)
{
    const Value identity = tables.label("identity");
    return path.empty() || identity.isNothing() ? "" : identity.text() + ' ' + pathText(path.filename());
}

WorldSummary summaryOf(WorldTables& tables, const std::filesystem::path& path)
{
    return {tables.label("name").text(),
            tables.label("game").text(),
            tables.label("level").text(),
            static_cast<std::uint64_t>(tables.label("seed").integer()),
            static_cast<std::uint64_t>(tables.label("played").integer()),
            tables.label("savedAt").integer(),
            tables.has(WorldTables::Slot::Checkpoint),
            tables.label("thumbnail").text(),
            identityIn(tables, path)};
}

Value unpackedState(WorldTables& tables, WorldTables::Slot slot)
{
    const std::optional stored = tables.validState(slot);
    try {
        PackedSize used;
        return stored ? unpackCompressed(*stored, used) : Value();
    } catch (const Error& error) {
        throw Error(tables.database.name(), std::string("its state is damaged: ") + error.what());
    }
}

StoredColumn packColumnOf(const Keyframe& keyframe, ColumnPos pos, const EditedColumn& column)
{
    return packColumn(pos, column, *keyframe.source, !keyframe.globals.level.empty());
}

} // namespace

WorldFile::WorldFile(const std::filesystem::path& path)
    : m_path(path), m_tables(openRepaired(path, m_repairs))
{
}

WorldFile::~WorldFile()
{
    renewLastGood();
}

WorldSummary WorldFile::peek(const std::filesystem::path& path)
{
    WorldTables tables(path, Database::Access::Shared);
    return summaryOf(tables, path);
}

WorldSummary WorldFile::summary()
{
    return summaryOf(*m_tables, m_path);
}

Value WorldFile::peekState(const std::filesystem::path& path)
{
    WorldTables tables(path, Database::Access::Shared);
    return unpackedState(tables, Slot::Latest);
}

Value WorldFile::stateIn(Slot slot)
{
    return unpackedState(*m_tables, slot);
}

WorldFile::Slot WorldFile::chooseSlot(std::vector<std::string>& notices)
{
    if (m_tables->validState(Slot::Latest))
        return Slot::Latest;
    const bool hasPrevious = m_tables->validState(Slot::Previous).has_value();
    if (!hasPrevious && !m_tables->validState(Slot::Checkpoint))
        throw Error(m_tables->database.name(), "its state is damaged: its checksum is wrong");
    notices.push_back(std::string("its latest state is damaged, so it opens at ") +
                      (hasPrevious ? "the save before" : "its checkpoint"));
    return hasPrevious ? Slot::Previous : Slot::Checkpoint;
}

std::optional<LoadedState> WorldFile::load(const Game& game, std::vector<std::string>& notices, Form form)
{
    const std::string& file = m_tables->database.name();
    if (m_tables->label("game").isNothing() && !m_tables->has(Slot::Latest))
        return std::nullopt;
    std::vector found = std::exchange(m_repairs, {});
    Slot slot = chooseSlot(found);
    m_hasFallenBack = slot != Slot::Latest;
    Value state = form == Form::Resumable && slot == Slot::Latest ? stateIn(Slot::Resumable) : Value();
    if (state["digest"] == digestOf(game) && m_tables->columns(Slot::Resumable).damaged.empty())
        slot = Slot::Resumable;
    else
        state = stateIn(slot);

    // Only format 1 leaves the game's id to the labels, which have no checksum.
    if (const std::string id = (state["game"].isNothing() ? m_tables->label("game") : state["game"]).text();
        id != game.id)
        throw Error(file, "is a world of the game " + inQuotes(id) + ", not of " + inQuotes(game.id));
    if (const std::int64_t generator = state["generator"].integer(); generator > generatorVersion) {
        throw Error(file, "was made by version " + std::to_string(generator) +
                              " of the terrain generator, and this version of Lapidary has " +
                              std::to_string(generatorVersion));
    }
    LoadedState loaded = loadSlot(slot, state, game, found);
    for (const std::string& notice : found)
        notices.push_back(file + ": " + notice);
    return loaded;
}

LoadedState WorldFile::loadSlot(Slot slot, const Value& state, const Game& game,
                                std::vector<std::string>& notices)
{
    WorldTables::Columns columns = m_tables->columns(slot);
    repairColumns(*m_tables, m_path, columns, notices);
    // A fault of the level's own file is no damage to the save.
    static_cast<void>(game.findLevel(
        StoredNames(state["renamed"], game).current(Catalog::Level, state["progress"]["level"].text())));
    std::map levels = m_levelRows.read(*m_tables, m_path, state);
    m_hasFallenBack = m_hasFallenBack || m_levelRows.hasMetDamage();
    LoadedState loaded;
    try {
        loaded = loadState({state, std::move(columns.valid), std::move(levels)}, game, notices);
    } catch (const Error& error) {
        throw Error(m_tables->database.name(), std::string("its state is damaged: ") + error.what());
    }
    m_kept = loaded.kept;
    m_columns = m_loadedColumns = loaded.world.columns;
    m_restated = std::move(loaded.restated);
    // The latest state has other blocks there, so the next save must write them whatever they are.
    for (const Epoch epoch = freshEpoch(); const ColumnPos pos : columns.overlaid)
        m_columns->put(pos, {}, epoch);
    if (loaded.hasStaleColumns || m_hasFallenBack)
        m_columns.reset();
    return loaded;
}

void WorldFile::backUpBefore(std::int64_t digest)
{
    if (m_path.empty() || m_backedUpFor == digest || isReadOnly(m_path))
        return;
    if (m_hasFallenBack)
        Backups(m_path).keep(m_tables->database, Backups::Reason::Damaged);
    else if (m_tables->has(Slot::Latest) && m_tables->label("digest") != digest)
        Backups(m_path).keep(m_tables->database, Backups::Reason::BeforeUpdate);
    m_backedUpFor = digest;
}

void WorldFile::save(std::span<const Keyframe> keyframes)
{
    const Keyframe& last = keyframes.back().latest();
    const std::int64_t digest = digestOf(*last.game, last.rules);
    backUpBefore(digest);
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    m_labels["game"] = last.game->id;
    m_labels["digest"] = digest;
    m_labels["level"] = last.globals.level;
    m_labels["levelSince"] = static_cast<std::int64_t>(last.globals.levelSince);
    m_labels["seed"] = static_cast<std::int64_t>(last.globals.seed);
    m_labels["played"] = static_cast<std::int64_t>(last.globals.played);
    m_labels["savedAt"] =
        static_cast<std::int64_t>(std::chrono::duration_cast<std::chrono::seconds>(now).count());

    std::optional held = m_columns;
    KeptLevelRows levelRows = m_levelRows;
    m_tables->database.write([&] {
        m_tables->database.setVersion();
        m_tables->clear(Slot::Previous);
        if (!m_hasFallenBack)
            m_tables->copyState(Slot::Latest, Slot::Previous);
        for (const Keyframe& keyframe : keyframes) {
            levelRows.write(*m_tables, keyframe);
            levelRows.write(*m_tables, keyframe.latest());
            writeLatest(keyframe.latest(), std::exchange(held, keyframe.latest().edited));
            if (!keyframe.isCheckpoint)
                continue;
            m_tables->clear(Slot::Checkpoint);
            m_tables->copyState(Slot::Latest, Slot::Checkpoint);
            m_tables->copyColumns(Slot::Latest, Slot::Checkpoint);
        }
        writeResumable(keyframes.back());
        levelRows.sweep(*m_tables);
        m_tables->database.run("INSERT OR IGNORE INTO labels VALUES (?, hex(randomblob(16)))", {"identity"});
        writeLabels();
    });
    m_columns = held;
    m_levelRows = std::move(levelRows);
    m_labels.clear();
    m_loadedColumns = {};
    m_restated.clear();
    m_hasFallenBack = false;
    if (std::chrono::steady_clock::now() >= m_lastGoodDue)
        renewLastGood();
}

void WorldFile::writeLatest(const Keyframe& keyframe, const std::optional<EditedColumns>& held)
{
    if (!held) {
        m_tables->copyColumns(Slot::Latest, Slot::Previous);
        m_tables->clear(Slot::Latest);
    }
    keyframe.edited.forEachChange(
        held.value_or(EditedColumns()), [&](ColumnPos pos, const EditedColumn*, const EditedColumn* column) {
            m_tables->copyColumn(pos, Slot::Previous);
            if (column && column == m_loadedColumns.find(pos) && m_restated.contains(pos))
                m_tables->putColumn(Slot::Latest, m_restated.at(pos));
            else if (column)
                m_tables->putColumn(Slot::Latest, packColumnOf(keyframe, pos, *column));
            else
                m_tables->removeColumn(Slot::Latest, pos);
        });
    writeState(Slot::Latest, keyframe);
}

void WorldFile::writeResumable(const Keyframe& keyframe)
{
    m_tables->clear(Slot::Resumable);
    if (!keyframe.present)
        return;
    keyframe.edited.forEachChange(
        keyframe.present->edited, [&](ColumnPos pos, const EditedColumn*, const EditedColumn* column) {
            m_tables->putColumn(Slot::Resumable,
                                column ? packColumnOf(keyframe, pos, *column) : StoredColumn{pos});
        });
    writeState(Slot::Resumable, keyframe);
}

void WorldFile::writeState(Slot slot, const Keyframe& keyframe)
{
    // What could not be read back must not replace what can.
    Value data;
    try {
        const Value hash =
            keyframe.present ? Value(static_cast<std::int64_t>(keyframe.presentHash)) : Value();
        // In two steps, so that the unpacked state is freed before it is compressed.
        const std::string packed = packValue(stateToValue(keyframe, m_kept).with("presentHash", hash));
        data = compress(packed, Database::maxValueMiB);
    } catch (const Error& error) {
        throw Error(m_tables->database.name(), std::string("its state cannot be written: ") + error.what());
    }
    m_tables->putState(slot, data);
}

void WorldFile::renewLastGood() noexcept
{
    constexpr std::chrono::minutes betweenCopies(5);
    if (m_path.empty() || !std::exchange(m_isLastGoodStale, false))
        return;
    m_lastGoodDue = std::chrono::steady_clock::now() + betweenCopies;
    try {
        if (m_tables->isSound())
            Backups(m_path).keep(m_tables->database, Backups::Reason::LastGood);
    } catch (const std::exception&) {
        // The world itself is saved, and the earlier copy stays good.
        m_isLastGoodStale = true;
    }
}

void WorldFile::restoreCheckpoint()
{
    if (m_tables->database.isEmpty() || !m_tables->validState(Slot::Checkpoint))
        throw Error(m_tables->database.name(), "its checkpoint is missing or damaged");
    m_tables->database.write([this] {
        for (const Slot slot : {Slot::Latest, Slot::Previous, Slot::Resumable})
            m_tables->clear(slot);
        m_tables->copyState(Slot::Checkpoint, Slot::Latest);
        m_tables->copyColumns(Slot::Checkpoint, Slot::Latest);
        writeLabels();
    });
    m_columns.reset();
}

void WorldFile::setName(std::string_view name)
{
    m_labels["name"] = std::string(cutText(name, maxNameBytes));
}

std::string WorldFile::identity()
{
    return identityIn(*m_tables, m_path);
}

void WorldFile::writeLabels()
{
    for (const auto& [name, value] : m_labels)
        m_tables->setLabel(name, value);
    // Two copies of a file are the same if this label is.
    m_tables->database.run("INSERT OR REPLACE INTO labels VALUES (?, hex(randomblob(8)))", {"edition"});
    m_isLastGoodStale = true;
}

void WorldFile::saveLabels()
{
    m_tables->database.write([this] { writeLabels(); });
    m_labels.clear();
}

void WorldFile::copyTo(const std::filesystem::path& path)
{
    m_tables->database.copyTo(path);
}

} // namespace lapidary
