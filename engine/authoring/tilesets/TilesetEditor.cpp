#include "authoring/PreviewBuilder.h"
#include "authoring/document/CommonFields.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/MapCommands.h"
#include "authoring/tiles/PropertyFields.h"
#include "authoring/tiles/TileInspector.h"
#include "authoring/tilesets/AnimationTool.h"
#include "authoring/tilesets/CollisionShapeTool.h"
#include "authoring/tilesets/LayoutFillTool.h"
#include "authoring/tilesets/PropertyPaintTool.h"
#include "authoring/tilesets/TerrainMarkTool.h"
#include "authoring/tilesets/TileSelectTool.h"
#include "core/Files.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {
namespace {

/// What tiles say about themselves, apart from their ids and their images.
struct TileClipping {
    TiledNode tile;
};

/// The editor of a tileset's file. Its sheet is a map, so the game's own renderer draws and animates it.
class TilesetEditor final : public Editor {
public:
    TilesetEditor(EditorContext& context, const std::filesystem::path& path, Revision revision)
        : Editor(context, path, std::move(revision)),
          m_sheet(*this, [this](std::string_view id) { m_tools.take(id); })
    {
        m_tools.add<TileSelectTool>(m_state);
        m_tools.add<LayoutFillTool>(m_state);
        m_tools.add<TerrainMarkTool>(m_state);
        m_tools.add<PropertyPaintTool>(m_state);
        m_tools.add<CollisionShapeTool>(m_state);
        m_tools.add<AnimationTool>(m_state);
    }

    const char* canvas() const override { return "ViewCanvas"; }
    void steer(const Vec3& way) override { m_sheet.view.steer(way); }
    void cancel() override { m_tools.current().cancel(); }
    EditorView viewState() const override { return {m_tools.currentInfo().id, m_sheet.view.numbers()}; }

    void restoreView(const EditorView& view) override
    {
        m_tools.takeIfKnown(view.tool);
        m_sheet.view.restore(view.camera);
    }

    void share(const TiledRoots& roots) override
    {
        if (const auto own = roots.find(m_state.tileset().node()->file); own != roots.end())
            m_sheet.change("Take in changes from another tab", sheetOfTileset(own->second));
    }

    void describe(Panels& panels) override
    {
        addEditCommands(panels);
        m_tools.addCommands(panels, "Tools");
        addZoomCommands(m_sheet, panels);
        panels.hint = m_tools.currentInfo().hint;
        m_tools.current().describe(panels);
        if (!panels.inspector.empty())
            return;
        const std::vector ids(m_state.tiles.begin(), m_state.tiles.end());
        panels.inspector =
            ids.empty()
                ? inspectTileset()
                : commonFields(*this, std::to_string(ids.size()) + " tiles", ids.size(),
                               [&](std::size_t index) { return inspectTile(m_sheet, 0, ids[index]); });
    }

    void point(const Pointer& pointer) override
    {
        m_sheet.hover = pointer.kind == Pointer::Kind::Leave ? std::nullopt : std::optional(pointer);
        if (!m_sheet.view.moveView(pointer))
            m_tools.current().point(pointer);
    }

    CanvasView view(double seconds) override
    {
        const bool moving = m_sheet.view.advance(seconds);
        if (m_stagedGame != context().game)
            m_previewBuilder.setEntities(m_stagedGame = context().game, {});
        return {.snapshot = m_previewBuilder.snapshot({}, {}, 12),
                .map = m_sheet.contents().map,
                .camera = m_sheet.view.camera(),
                .moving = moving};
    }

    Overlay overlay() override
    {
        Overlay overlay;
        m_state.forEachInView([&](TilePos cell, int) {
            overlay.shapes.push_back(m_sheet.view.cellShape(cell, Overlay::Tone::Shade, 0));
            overlay.shapes.push_back(m_sheet.view.cellShape(cell, Overlay::Tone::Grid, 0));
        });
        m_state.forEachInView([&](TilePos cell, int id) {
            if (m_state.tiles.contains(id))
                overlay.rimmed(
                    {cornersOfRect(m_state.areaOf(cell)), Overlay::Tone::Selection, true, 0.15F, 2});
        });
        m_tools.current().draw(overlay);
        if (const std::optional id =
                m_sheet.hover ? m_state.idAt(m_state.cellAt(m_sheet.hover->at)) : std::nullopt)
            overlay.status = "tile " + std::to_string(*id) + "   ";
        overlay.status += std::to_string(std::lround(m_sheet.view.camera().zoom * 100)) + '%';
        return overlay;
    }

private:
    void follow() override
    {
        m_sheet.follow();
        std::erase_if(m_state.tiles, [this](int id) { return !m_state.tileset().pictureOf(id).image; });
    }

    /// Gives the selected tiles what another says about itself.
    void setTiles(const std::string& name, const TiledNode& from)
    {
        const auto isOwn = [](const std::string& key) { return isAmong(key, " id x y width height image "); };
        m_state.change(name, [&](TiledNode& tileset) {
            for (const int id : m_state.tiles) {
                editTileOf(tileset, id, [&](TiledNode& tile) {
                    std::erase_if(tile.attributes,
                                  [&](const auto& attribute) { return !isOwn(attribute.first); });
                    std::erase_if(tile.children, [&](const NodeRef& child) { return !isOwn(child->tag); });
                    std::ranges::copy_if(from.attributes, std::back_inserter(tile.attributes),
                                         [&](const auto& attribute) { return !isOwn(attribute.first); });
                    std::ranges::copy_if(from.children, std::back_inserter(tile.children),
                                         [&](const NodeRef& child) { return !isOwn(child->tag); });
                });
            }
        });
    }

    void addEditCommands(Panels& panels)
    {
        const Callback copy = [this] {
            const TiledNode* tile = m_state.tileset().tile(m_state.tiles.single().value());
            context().clipboard = TileClipping{tile ? *tile : TiledNode()};
        };
        const Callback all = [this] {
            std::ranges::copy(m_state.tileset().ids(), std::inserter(m_state.tiles, m_state.tiles.end()));
        };
        const Callback none = [this] {
            m_state.tiles.clear();
            cancel();
        };
        const bool any = !m_state.tiles.empty();
        panels.commands.insert(
            panels.commands.end(),
            {{"edit.copy",
              "Edit",
              "Copy the tile's fields and shapes",
              "Ctrl+C",
              "",
              copy,
              m_state.tiles.single().has_value(),
              {},
              true},
             {"edit.paste", "Edit", "Paste them", "Ctrl+V", "",
              [this] { setTiles("Paste onto tiles", std::any_cast<TileClipping>(context().clipboard).tile); },
              any && context().clipboard.type() == typeid(TileClipping)},
             {"edit.delete", "Edit", "Clear them", "Del", "", [this] { setTiles("Clear tiles", {}); }, any},
             {"edit.selectAll", "Edit", "Select all", "Ctrl+A", "", all, true, {}, true},
             {"edit.selectNone", "Edit", "Select none", "Ctrl+Shift+A Esc", "", none}});
        panels.contextMenu = {"edit.copy", "edit.paste",     "edit.delete",
                              "",          "edit.selectAll", "edit.selectNone"};
    }

    Fields inspectTileset()
    {
        const TiledNode& node = *m_state.tileset().node();
        Fields form{headingField("Tileset " + m_state.tileset().name()),
                    noteField(std::to_string(m_state.tileset().ids().size()) +
                              " tiles. Select some to see their fields.")};
        if (const TiledNode* image = node.child("image")) {
            const std::vector<double> cuts{node.number("tilewidth"), node.number("tileheight"),
                                           node.number("margin"), node.number("spacing")};
            const auto cutter = [this, cuts](std::size_t first) {
                return [this, cuts, first](const std::vector<double>& given) {
                    std::vector<int> all(cuts.begin(), cuts.end());
                    std::ranges::transform(given, all.begin() + static_cast<std::ptrdiff_t>(first),
                                           [](double number) { return static_cast<int>(number); });
                    m_state.change("Slice the tileset", [&](TiledNode& own) {
                        own = sliced(own, {all[0], all[1]}, all[2], all[3]);
                    });
                };
            };
            FormField picture =
                assetField(context(), "Image", "picture",
                           relativeText(pathFromText(image->get("source")), context().folder),
                           [this](const std::string& path) {
                               const TiledNode other = imageNodeFor(context().folder / pathFromText(path));
                               m_state.change("Set the image", [&](TiledNode& own) {
                                   own.editChild("image", [&](TiledNode& old) { old = other; });
                                   own = sliced(own, {own.integer("tilewidth"), own.integer("tileheight")},
                                                own.integer("margin"), own.integer("spacing"));
                               });
                           });
            constexpr auto help = "In pixels. Maps keep the numbers of their tiles, so they change with it.";
            form.insert(form.end(),
                        {std::move(picture),
                         numbersField("Tile size", {cuts[0], cuts[1]}, {1, 4096, true}, cutter(0), help),
                         numbersField("Margin", {cuts[2]}, {0, 256, true}, cutter(2), help),
                         numbersField("Spacing", {cuts[3]}, {0, 256, true}, cutter(3), help)});
        }
        const NodeChanger changer = [this](const std::string& name, const NodeChange& edit) {
            m_state.change(name, edit);
        };
        form.push_back(propertyFlag("All solid", "solid", Properties(node, {}).isOn("solid"), changer,
                                    "Each tile blocks its whole cell, unless it says otherwise."));
        addPropertyFields(form, node, changer, context(),
                          [](const std::string& name) { return name == "solid"; });
        return form;
    }

    MapEditState m_sheet;
    TilesetEditState m_state{m_sheet};
    Toolbox<SheetEditTool> m_tools;
    PreviewBuilder m_previewBuilder;
    std::shared_ptr<const Game> m_stagedGame;
};

} // namespace

DocumentKind tilesetKind()
{
    return {
        "tileLayer",
        [](std::string_view relative) { return relative.ends_with(".tsx") || relative.ends_with(".tsj"); },
        MapContents::readTileset, openAs<TilesetEditor>};
}

} // namespace lapidary
