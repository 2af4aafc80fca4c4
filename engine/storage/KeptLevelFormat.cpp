#include "storage/KeptLevelFormat.h"

#include "formats/Bytes.h"
#include "storage/Database.h"
#include "storage/Packing.h"
#include "storage/StateWriter.h"

namespace lapidary {

namespace {

template <typename Visit>
void forEachKeptLevel(const Keyframe& keyframe, Visit visit)
{
    if (keyframe.kept.size() == 0)
        return;
    const std::int64_t present = keyframe.game->hasPlaceholders ? 0 : digestOf(*keyframe.game);
    for (const auto& [name, level] : keyframe.kept.all())
        visit(KeptLevelEntry{name, level->hash, level->stored.isNothing() ? present : level->digest}, *level);
}

} // namespace

std::int64_t KeptLevelEntry::key() const
{
    return -1 - static_cast<std::int64_t>(Hasher::of(hash, digest) >> 1);
}

Value listKeptLevels(const Keyframe& keyframe)
{
    std::string bytes;
    forEachKeptLevel(keyframe, [&](const KeptLevelEntry& entry, const KeptLevel&) {
        bytes += littleEndianBytes(entry.hash, 8);
        bytes += littleEndianBytes(static_cast<std::uint64_t>(entry.digest), 8);
        bytes += littleEndianBytes(entry.level.size(), 2);
        bytes += entry.level;
    });
    return bytes.empty() ? Value() : std::move(bytes);
}

std::vector<KeptLevelEntry> keptLevelsListedIn(const Value& state)
{
    std::vector<KeptLevelEntry> entries;
    const std::string name = "its list of kept levels";
    for (ByteReader reader(state["keptLevels"].text(), name); !reader.isAtEnd();) {
        KeptLevelEntry& entry = entries.emplace_back();
        entry.hash = reader.littleEndian(8);
        entry.digest = static_cast<std::int64_t>(reader.littleEndian(8));
        entry.level = reader.take(reader.littleEndian(2));
    }
    return entries;
}

std::map<std::int64_t, const KeptLevel*> keptLevelsByKey(const Keyframe& keyframe)
{
    std::map<std::int64_t, const KeptLevel*> levels;
    forEachKeptLevel(
        keyframe, [&](const KeptLevelEntry& entry, const KeptLevel& level) { levels[entry.key()] = &level; });
    return levels;
}

Value packKeptLevel(const KeptLevel& level)
{
    return level.stored.isNothing() ? packLevelOf(storeWorld(*level.open())) : level.stored;
}

Value packLevelOf(StoredWorld stored)
{
    Value::Record variables = stored.state["variables"].record();
    std::erase_if(variables, [&](const auto& variable) {
        return std::ranges::count(stored.state["ofLevel"].list(), Value(variable.first)) == 0;
    });
    stored.state = stored.state.with("variables", std::move(variables))
                       .with("settings", {})
                       .with("kept", stored.state["kept"].with("lost", {}));
    return compress(packValue(storedWorldToValue(stored)), Database::maxValueMiB);
}

StoredWorld unpackKeptLevel(const Value& bytes)
{
    PackedSize used;
    const StoredWorld stored = storedWorldFromValue(unpackCompressed(bytes.text(), used));
    return {stored.state.with("settings", {}).with("keptLevels", {}), stored.columns};
}

} // namespace lapidary
