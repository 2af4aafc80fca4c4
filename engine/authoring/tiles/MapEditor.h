#pragma once

#include "authoring/Forms.h"
#include "authoring/Staging.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/Stamp.h"
#include "gameplay/bullets/Sprite.h"
#include "gameplay/character/Contact.h"

#include <set>

namespace lapidary {

/// A map, with the tilesets of other files that it uses.
struct MapContents : Contents {
    /// The roots as they were read, with the bytes that they were read from.
    struct Originals {
        std::map<NodeRef, std::string> bytes;
        FileHashes sources;

        /// Adds the files that a map names and that are not here yet.
        void addLinked(const TiledNode& map,
                       const std::function<std::string(const std::filesystem::path&)>& read);
    };

    MapContents(std::shared_ptr<const TileMap> now, std::shared_ptr<const Originals> read)
        : map(std::move(now)), originals(std::move(read))
    {
    }
    UnsavedFiles files() const override;
    UnsavedFiles edited() const override;
    FileHashes sources() const override { return originals->sources; }

    std::shared_ptr<const TileMap> map;
    std::shared_ptr<const Originals> originals;
};

class MapEditor : public Editor {
public:
    enum class Tool : std::uint8_t {
        Stamp,
        Terrain,
        Bucket,
        Rectangle,
        Line,
        Eraser,
        Picker,
        Height,
        Select,
        Wand,
        Move,
        Pointer,
        Prefab,
        Spawn,
        Trigger,
        Path,
        Sprite
    };

    MapEditor(Workshop& workshop, const std::filesystem::path& path, Revision revision);

    const char* canvas() const override { return "ViewCanvas"; }
    void describe(Panels& panels) override;
    CanvasView view(double seconds) override;
    Overlay overlay() override;
    void point(const Pointer& pointer) override;
    void steer(const Vec3& way) override;
    void cancel() override;
    void lookFrom(const EyePose& pose) override;
    void reveal(int line) override;
    void relink(const std::string& missing, const std::filesystem::path& found) override;
    bool adopt(const std::filesystem::path& file) override;
    Playtest playtest() override;

    const TileMap& map() const { return *contents().map; }
    MapCamera camera() const;

private:
    /// What the inspector shows.
    enum class Subject : std::uint8_t { Map, Layer, Object, Tile };
    using Change = std::function<void(TiledNode&)>;
    /// Makes a change to one node, as an edit with a name.
    using Changer = std::function<void(const std::string&, const Change&)>;

    /// A drag of the left or the right button.
    struct Drag {
        Pointer start;
        /// In the pixels of the layer.
        Vec2 from{0};
        Vec2 last{0};
        /// What a stroke has made of the layer's cells, or of the heights.
        CellGrid cells = {};
        /// Of the one chosen object: the corner or the point that is dragged.
        std::optional<std::size_t> handle = std::nullopt;
        bool bands = false;
    };

    // MapEditor.cpp: the state, and the view of it.
    const MapContents& contents() const { return static_cast<const MapContents&>(*revision()); }
    const TileMap& shown() const { return m_preview ? *m_preview : map(); }
    const MapLayer* layer() const
    {
        return m_layer < map().layers().size() ? &map().layers()[m_layer] : nullptr;
    }
    void follow() override;
    void change(const std::string& name, const NodeRef& root);
    Changer changerOf(const NodePath& path);
    void preview(const NodeRef& root);
    void choose(const NodePath& path);
    /// Throws Error unless the layer in hand is of a kind, and can be seen and changed.
    const MapLayer& needLayer(const std::string& tag);
    void takeTool(Tool tool);
    Vec2 shiftOf(const MapLayer& layer) const;
    Vec2 pixelUnder(const Vec2& point) const;
    bool moveView(const Pointer& pointer);
    void zoomTo(double zoom, const Vec2& about);
    void fit();
    /// The file, or a copy of it in a folder of the game.
    std::filesystem::path inGame(const std::filesystem::path& file, const char* folder);

    // TileTools.cpp
    void pressTiles(const Pointer& pointer);
    void dragTiles(const Pointer& pointer);
    void releaseTiles(const Pointer& pointer);
    void hoverTiles(const Pointer& pointer);
    NodeRef withCells(const CellGrid& cells) const;
    bool mayPaint(TilePos cell) const;
    TileRect brushAt(TilePos cell) const;
    TileRect floodBounds() const;
    void dab(CellGrid& cells, TilePos cell) const;
    void paintTerrain(CellGrid& cells, const Vec2& from, const Vec2& to, const Pointer& pointer) const;
    void fill(CellGrid& cells, const CellGrid& mask, TilePos corner) const;
    CellGrid movedCells(const Vec2& by, bool copies, CellGrid* selection) const;
    void select(const CellGrid& mask, const Pointer& pointer);
    void pick(const TileRect& cells);
    Stamp selectedTiles() const;
    void eraseSelection(const std::string& name);
    void transformTiles(const std::string& name, const std::function<Stamp(const Stamp&)>& transform);

    // ObjectTools.cpp
    void pressObjects(const Pointer& pointer);
    void dragObjects(const Pointer& pointer);
    void releaseObjects(const Pointer& pointer);
    Vec2 snapped(const Vec2& pixel, const Pointer& pointer) const;
    std::vector<const MapObject*> chosenObjects() const;
    std::vector<Vec2> handles() const;
    bool grabObject(const Pointer& pointer);
    NodeRef draggedObjects(const Pointer& pointer) const;
    TiledNode newObject(const Vec2& from, const Vec2& to) const;
    void addObjects(const std::string& name, std::vector<TiledNode> objects);
    void removeObjects(const std::string& name);
    void finishPath();

    // MapCommands.cpp
    void addToolCommands(Panels& panels);
    void addEditCommands(Panels& panels);
    void addLayerCommands(Panels& panels);
    void addViewCommands(Panels& panels);
    void describeTool(Panels& panels);
    void addLayer(const std::string& tag, const std::string& name);
    void copy();
    void paste();
    void askForTileset(const std::filesystem::path& file);

    // MapPanels.cpp
    void listLayers(Panels& panels);
    void listObjects(Panels& panels);
    Palette tilePalette();
    Palette terrainPalette();
    void inspectMap(Fields& form);
    void inspectLayer(Fields& form, const MapLayer& layer);
    void inspectObject(Fields& form, const MapObject& object);
    void inspectComponents(Fields& form, const MapObject& object, const Changer& changer);

    // TileInspector.cpp
    void inspectTile(Fields& form);
    void inspectCollision(Fields& form, const Changer& changer);
    void inspectTerrains(Fields& form);

    // MapOverlay.cpp
    Vec2 inView(const Vec2& pixel, const Vec2& shift) const;
    Overlay::Shape cellShape(TilePos cell, Overlay::Tone tone, float fill) const;
    TileRect cellsInView() const;
    void drawGrid(Overlay& overlay) const;
    void drawSelected(Overlay& overlay, TilePos cell, bool fills) const;
    void drawCollision(Overlay& overlay, TilePos cell) const;
    void drawCells(Overlay& overlay) const;
    void drawObject(Overlay& overlay, const MapObject& object, const Vec2& shift, bool chosen) const;
    void drawObjects(Overlay& overlay) const;
    void drawCursor(Overlay& overlay) const;

    MapCamera m_camera;
    bool m_fitted = false;
    bool m_showsGrid = true;
    bool m_showsCollision = false;
    std::optional<Vec2> m_panFrom;
    Vec3 m_steering{0};
    double m_seconds = 0;

    Tool m_tool = Tool::Stamp;
    Subject m_subject = Subject::Map;
    /// Among the map's layers.
    std::size_t m_layer = 0;
    CellGrid m_selection;
    /// By their places in the layer in hand.
    std::set<std::size_t> m_objects;

    Stamp m_stamp;
    bool m_random = false;
    int m_brush = 1;
    int m_height = 1;
    std::size_t m_tileset = 0;
    int m_tile = 0;
    /// The set of that tileset, and its colour from 1.
    std::size_t m_terrainSet = 0;
    int m_terrain = 1;
    std::string m_prefab;

    std::optional<Pointer> m_hover;
    /// Where the pointer last was over the canvas.
    std::optional<Vec2> m_cursor;
    std::optional<Drag> m_drag;
    std::optional<TilePos> m_lastDab;
    std::vector<Vec2> m_pathPoints;
    std::uint64_t m_strokes = 0;
    std::shared_ptr<const TileMap> m_preview;

    Staging m_staging;
    std::shared_ptr<const TileMap> m_staged;
    std::shared_ptr<const Game> m_stagedGame;
};

/// A field for each custom property of a node but those that are left out, and a way to add one.
void addPropertyFields(
    Fields& form, const TiledNode& node,
    const std::function<void(const std::string&, const std::function<void(TiledNode&)>&)>& changer,
    Workshop& workshop, const std::function<bool(const std::string&)>& leftOut);

/// A field for a flag that is kept as a custom property.
FormField
propertyFlag(const char* label, const char* name, bool value,
             const std::function<void(const std::string&, const std::function<void(TiledNode&)>&)>& changer,
             const char* help);

} // namespace lapidary
