#pragma once

#include "authoring/document/Selection.h"
#include "authoring/worlds/Doors.h"
#include "authoring/worlds/WorldContents.h"

namespace lapidary {

/// What the tools and the panels of the world editor share: the document, the camera and the selection.
class WorldEditState {
public:
    /// A map of the world, as it is drawn.
    struct Placed {
        /// Its index in the world.
        std::size_t index = 0;
        std::string name;
        /// Null if it cannot be read.
        std::shared_ptr<const TileMap> map;
        std::string picture;
        /// Where its pixel 0,0 lies in the world, and its bounds there.
        Vec2 corner{0};
        PixelRect area;
    };
    /// A door, with both its ends in the pixels of the world. Without an end, it leads out of the world.
    struct Link {
        std::size_t map = 0;
        Door door;
        Vec2 from{0};
        std::optional<Vec2> to;
    };

    /// The editor must outlive it.
    explicit WorldEditState(Editor& editor) : m_editor(editor) {}

    [[nodiscard]] Editor& editor() const { return m_editor; }
    [[nodiscard]] const WorldContents& contents() const
    {
        return static_cast<const WorldContents&>(*m_editor.revision());
    }
    [[nodiscard]] const Game& game() const { return m_editor.context().latestGame(); }

    /// By their indices in the world. The selected ones are moved by `shift`.
    [[nodiscard]] std::vector<Placed> placed() const;
    [[nodiscard]] static std::vector<Link> links(const std::vector<Placed>& maps);
    /// The topmost map at a point of the canvas.
    [[nodiscard]] std::optional<Placed> mapUnder(const Vec2& point) const;
    [[nodiscard]] Vec2 inView(const Vec2& pixel) const
    {
        return m_editor.size() / 2.0 + (pixel - centre) * zoom;
    }
    [[nodiscard]] Vec2 pixelUnder(const Vec2& point) const
    {
        return centre + (point - m_editor.size() / 2.0) / zoom;
    }
    void fit();

    void changePlaces(const std::string& name, const std::function<void(std::vector<WorldMap>&)>& edit);
    /// Changes one map's file, as it now is in any tab.
    void changeMap(const std::string& name, std::size_t index,
                   const std::function<NodeRef(const TileMap&)>& edit);
    /// Adds a map of the game, with its middle at a pixel or else to the right of the others.
    void addMap(const std::filesystem::path& file, const std::optional<Vec2>& middle);

    Vec2 centre{0};
    /// 0 until the world has been fitted into the canvas.
    double zoom = 0;
    std::optional<Pointer> hover;
    Selection<std::size_t> selected;
    /// The selected door, by its map and its path there.
    std::optional<std::pair<std::size_t, NodePath>> door;
    Vec2 shift{0};

private:
    [[nodiscard]] PixelRect boundsOfAll() const;

    Editor& m_editor;
    /// For the changed maps, by their roots.
    mutable std::map<NodeRef, std::shared_ptr<const TileMap>> m_read;
};

} // namespace lapidary
