#pragma once

#include "authoring/document/Selection.h"
#include "authoring/tiles/MapContents.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/MapView.h"
#include "authoring/tiles/Stamp.h"
#include "tiles/AutoLayer.h"

namespace lapidary {

using NodeChange = std::function<void(TiledNode&)>;
/// Makes a change to one node of a map, as an edit with a name.
using NodeChanger = std::function<void(const std::string&, const NodeChange&)>;

/// The ids of the tools that other parts of the map editor switch to.
inline constexpr auto stampToolId = "tools.stamp";
inline constexpr auto objectToolId = "tools.selectObjects";
inline constexpr auto rulesToolId = "tools.autoRules";
inline constexpr auto linkToolId = "tools.link";

/// What the tools, commands and panels of the map editor share: the document, what is selected in it, and
/// what is painted with.
class MapEditState {
public:
    /// What the inspector shows.
    enum class Subject : std::uint8_t { Map, Layer, Object, Tile };

    /// The editor must outlive it.
    MapEditState(Editor& editor, std::function<void(std::string_view)> switchTool);
    MapEditState(const MapEditState&) = delete;
    MapEditState& operator=(const MapEditState&) = delete;

    [[nodiscard]] Editor& editor() const { return m_editor; }
    [[nodiscard]] EditorContext& context() const { return m_editor.context(); }
    [[nodiscard]] const Game& game() const { return m_editor.game(); }
    [[nodiscard]] const Vec2& size() const { return m_editor.size(); }
    [[nodiscard]] std::string nameInGame() const { return m_editor.nameInGame(); }
    [[nodiscard]] const MapContents& contents() const
    {
        return static_cast<const MapContents&>(*m_editor.revision());
    }
    [[nodiscard]] const TileMap& map() const { return *contents().map; }
    /// The map with the preview of a tool, if there is one.
    [[nodiscard]] const TileMap& shown() const { return previewed ? *previewed : map(); }

    /// Call it when the document has gone to another state.
    void follow();
    /// Commits a new root with its auto-layers redrawn, unless it is the same.
    void change(const std::string& name, const NodeRef& edited);
    [[nodiscard]] NodeChanger changerOf(const NodePath& path);
    void preview(const NodeRef& root);
    /// Returns a file if it is in the game, or else copies it to a folder of the game.
    [[nodiscard]] std::filesystem::path inGame(const std::filesystem::path& file, const char* folder) const;

    /// The active layer. Null if the map has none.
    [[nodiscard]] const MapLayer* layer() const
    {
        return layerIndex < map().layers().size() ? &map().layers()[layerIndex] : nullptr;
    }
    /// Makes a layer the active one.
    void choose(const NodePath& path);
    /// Activates the nearest layer of a kind, and adds one if there is none. Throws Error if it is hidden or
    /// locked.
    const MapLayer& needLayer(const std::string& tag);
    void addLayer(const std::string& tag, const std::string& name);

    /// The auto-layer whose group or whose layer of values is the active one.
    [[nodiscard]] std::optional<AutoLayer> autoLayer() const;
    [[nodiscard]] std::vector<const MapObject*> chosenObjects() const;
    /// Adds them to an object layer, and selects them.
    void addObjects(const std::string& name, std::vector<TiledNode> added);
    /// Snaps a position to half a cell, or with Ctrl to a pixel.
    [[nodiscard]] Vec2 snapped(const Vec2& pixel, const Pointer& pointer) const;
    /// How far a fill may spread. Throws Error past the limit of cells.
    [[nodiscard]] TileRect floodBounds() const;

    /// Activates a tool by its id.
    std::function<void(std::string_view)> takeTool;
    MapView view{*this};
    std::shared_ptr<const TileMap> previewed;
    /// Nothing while the pointer is off the canvas.
    std::optional<Pointer> hover;
    /// Where it last was on the canvas, which is where a paste from a menu lands.
    std::optional<Vec2> lastPoint;
    /// Whether the active tool works on the heights, and not on a layer.
    bool editsHeights = false;

    Subject subject = Subject::Map;
    std::size_t layerIndex = 0;
    CellGrid selection;
    /// The selected objects, by their indices in the active layer.
    Selection<std::size_t> objects;

    Stamp stamp;
    /// Whether each cell gets one of the stamp's tiles by chance, and the seed of that.
    bool random = false;
    std::uint64_t strokes = 0;
    /// The width of the eraser, the terrain brush and the brush for heights.
    int brush = 1;
    /// The tileset that the palette shows, and the tile that the inspector shows.
    std::size_t tileset = 0;
    int tile = 0;
    /// The property that the link tool is to set on the selected object, or empty.
    std::string linkedProperty;

private:
    /// Puts a value in hand for a layer of values, and the tiles again for any other.
    void fitStampToLayer();

    Editor& m_editor;
    /// The id of the active layer, whose index changes as an auto-layer gains passes.
    int m_layerId = 0;
    /// The group that was last the active layer, of those that draw from one layer of values.
    int m_ruleGroupId = 0;
    /// The tiles that were in hand before a value was.
    std::optional<Stamp> m_tileStamp;
};

/// Returns the rectangle, or throws Error if it holds more cells than a layer can.
TileRect withinCellLimit(const TileRect& cells);

} // namespace lapidary
