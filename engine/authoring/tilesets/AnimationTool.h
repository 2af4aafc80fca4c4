#pragma once

#include "authoring/document/Forms.h"
#include "authoring/document/JsonEntries.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/TilesetEdits.h"
#include "authoring/tilesets/SheetEditTool.h"
#include "core/Error.h"

namespace lapidary {

/// Builds the animation of the selected tile from the tiles that are clicked.
class AnimationTool final : public SheetEditTool {
public:
    static constexpr ToolInfo info{"tools.animate", "Animate", "A", "timeline",
                                   "Drag over a row of frames to animate the first. A click adds one frame "
                                   "to the selected tile, and Ctrl selects another."};

    explicit AnimationTool(TilesetEditState& shared) : SheetEditTool(shared, "") {}

    void describe(Panels& panels) override
    {
        panels.options.push_back(numberField(
            "Milliseconds", m_milliseconds, {1, 1e6, true},
            [this](double time) {
                m_milliseconds = static_cast<int>(time);
                changeFrames("Time the frames", [&](Frames& frames) {
                    std::ranges::for_each(
                        frames, [&](Tileset::Frame& frame) { frame.milliseconds = m_milliseconds; });
                });
            },
            "For each frame. The inspector sets them one by one."));
        panels.entitiesTitle = "Frames";
        for (std::ptrdiff_t index = 0;
             const Tileset::Frame& frame : state.tileset().framesOf(state.tiles.single().value_or(-1))) {
            const Callback remove = [this, index] {
                changeFrames("Remove a frame", [&](Frames& frames) { frames.erase(frames.begin() + index); });
            };
            const auto drop = [this, index](std::size_t row, ListRow::Landing landing) {
                changeFrames("Move a frame", [&](Frames& frames) {
                    moveBefore(frames, index, landingOf(index, row, landing).first);
                });
            };
            panels.entities.push_back({.text = "Tile " + std::to_string(frame.id),
                                       .detail = std::to_string(frame.milliseconds) + " ms",
                                       .buttons = {{"close", remove}},
                                       .picture = pictureOfTile(state.tileset(), frame.id),
                                       .drop = drop});
            ++index;
        }
    }

    void draw(Overlay& overlay) override
    {
        const Frames frames = state.tileset().framesOf(state.tiles.single().value_or(-1));
        state.forEachInView([&](TilePos cell, int id) {
            const PixelRect tile = state.areaOf(cell);
            if (!state.tileset().framesOf(id).empty())
                overlay.rimmed({{tile.low + 4.0, tile.low + Vec2(13, 9), tile.low + Vec2(4, 14)},
                                Overlay::Tone::Object,
                                true,
                                1,
                                1});
            if (const auto frame = std::ranges::find(frames, id, &Tileset::Frame::id); frame != frames.end())
                overlay.label(tile.high - 10.0, std::to_string(frame - frames.begin() + 1));
        });
        if (state.map.hover)
            outline(overlay, hoveredCells(), Overlay::Tone::Cursor);
    }

private:
    using Frames = std::vector<Tileset::Frame>;
    static constexpr std::size_t maxFrames = 1024;

    void changeFrames(const std::string& name, const std::function<void(Frames&)>& edit)
    {
        const std::optional id = state.tiles.single();
        Frames frames = state.tileset().framesOf(id.value_or(-1));
        edit(frames);
        if (frames.size() > maxFrames)
            throw Error("an animation has at most " + std::to_string(maxFrames) + " frames");
        if (id)
            state.change(name, [&](TiledNode& tileset) {
                editTileOf(tileset, *id, [&](TiledNode& tile) { setFrames(tile, frames); });
            });
    }

    void finish(const Pointer& start, const Pointer& pointer) override
    {
        Frames picked;
        spanned(start, pointer.at).forEach([&](TilePos cell) {
            if (const std::optional id = state.idAt(cell))
                picked.push_back({*id, m_milliseconds});
        });
        if (picked.empty())
            return;
        const bool selects = picked.size() > 1 || start.control || !state.tiles.single();
        if (selects)
            state.tiles = {picked.front().id};
        if (picked.size() > 1)
            changeFrames("Animate a tile", [&](Frames& frames) { frames = picked; });
        else if (!selects)
            changeFrames("Add a frame", [&](Frames& frames) {
                if (frames.empty() && picked.front().id != state.tiles.single())
                    frames.push_back({state.tiles.single().value(), m_milliseconds});
                frames.push_back(picked.front());
            });
    }

    int m_milliseconds = 150;
};

} // namespace lapidary
