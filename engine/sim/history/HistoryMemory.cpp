#include "sim/history/HistoryMemory.h"

#include "content/MapLevel.h"
#include "core/HeapSize.h"
#include "sim/ComponentType.h"

namespace lapidary {
namespace {

std::size_t bytesOfColumns(const EditedColumns& edited, const EditedColumns& other)
{
    std::size_t bytes = edited.bytesBeyond(other);
    edited.forEachChange(other, [&](ColumnPos, const EditedColumn* was, const EditedColumn* is) {
        if (!is || is->packed)
            return;
        const SectionStack sections = is->blocks();
        const SectionStack others = was && !was->packed ? was->blocks() : SectionStack();
        bytes += sizeof(EditedColumn) + sizeof(SectionStack) + 3 * bytesPerAllocation;
        for (std::size_t y = 0; y < sections.size(); ++y) {
            if (sections[y].get() && sections[y].get() != others[y].get())
                bytes += sections[y].get()->memoryBytes() + 4 * bytesPerAllocation;
        }
    });
    return bytes;
}

std::size_t bytesOfGround(const ColumnSource& source, const ColumnSource& other)
{
    if (!source.isOfSameVisit(other))
        return heapOf(source.ground());
    if (&source == &other || !source.map())
        return 0;
    // A chunk of cells comes with its page, and with one of collision.
    std::size_t bytes = sizeof(Footprint) * source.map()->footprints().kinds.size();
    const std::vector<MapLayer>& layers = source.map()->map()->layers();
    for (std::size_t index = 0; index < layers.size(); ++index) {
        bytes += sizeof(MapLayer);
        layers[index].node->cells.forEachChange(
            other.map()->map()->layers()[index].node->cells,
            [&](const TileRect&) { bytes += 3 * sizeof(CellGrid::Chunk); });
    }
    return bytes;
}

} // namespace

std::size_t bytesBeyond(const Keyframe& keyframe, const Keyframe& other)
{
    std::size_t bytes =
        heapOf(keyframe.globals) + heapOf(keyframe.slots) + bytesOfColumns(keyframe.edited, other.edited);
    // The table of the pools, and the objects of the features' states.
    constexpr std::size_t bytesPerState = 256;
    bytes += (maxComponentTypes + keyframe.game->components.size()) * sizeof(std::shared_ptr<void>);
    for (const auto& state : keyframe.states)
        bytes += bytesPerState + state->heapBytes();
    for (const ComponentType& type : componentTypes()) {
        const std::size_t pages =
            type.forEachChange(keyframe.entities, other.entities, [&](Entity, const void* component) {
                bytes += component ? type.heapBytes(component) : 0;
            });
        bytes += pages;
    }
    const std::size_t ownPages = forEachOwnChange(
        keyframe.entities, other.entities, *keyframe.game,
        [&](Entity, const Value& was, const Value& is) { bytes += is == was ? 0 : heapBeyond(is, was); });
    bytes += ownPages;
    constexpr std::size_t bytesPerVariable = 10 * sizeof(Value);
    keyframe.variables.forEachChange(other.variables, [&](std::size_t, const Value& was, const Value& is) {
        bytes += bytesPerVariable + heapBeyond(is, was);
    });
    return bytes + bytesOfGround(*keyframe.source, *other.source) + keyframe.kept.bytesBeyond(other.kept);
}

std::size_t bytesOfTicks(const HistorySegment& segment)
{
    constexpr std::size_t bytesPerProgress = 1024;
    return sizeof(HistorySegment) + heapOf(segment.fingerprints) + heapOf(segment.actions) +
           heapOf(segment.events) + heapOf(segment.subjects) +
           segment.achievementProgress.size() * bytesPerProgress;
}

} // namespace lapidary
