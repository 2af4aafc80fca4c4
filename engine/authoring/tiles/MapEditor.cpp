#include "authoring/tiles/MapEditor.h"

#include "authoring/document/DocumentKinds.h"
#include "authoring/exchange/AssetMaking.h"
#include "authoring/exchange/Exchange.h"
#include "authoring/tiles/MapCommands.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/MapGuides.h"
#include "authoring/tiles/MapInspector.h"
#include "authoring/tiles/MapOverlay.h"
#include "authoring/tiles/MapPanels.h"
#include "authoring/tiles/TilesetDialogs.h"
#include "authoring/tiles/tools/ObjectNodes.h"
#include "content/GameFolder.h"
#include "content/MapLevel.h"
#include "content/MapObjects.h"
#include "content/Sky.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "formats/tiled/JsonVocabulary.h"
#include "formats/tiled/TiledFile.h"

namespace lapidary {

DocumentKind mapKind()
{
    return {
        "map",
        [](std::string_view relative) { return relative.ends_with(".tmx") || relative.ends_with(".tmj"); },
        MapContents::read, openAs<MapEditor>};
}

MapEditor::MapEditor(EditorContext& context, const std::filesystem::path& path, Revision revision)
    : Editor(context, path, std::move(revision)),
      m_state(*this, [this](std::string_view id) { m_tools.take(id); }), m_tools(mapTools(m_state))
{
    // Rules that another map has changed since this one was saved.
    m_state.change("Run the rules again", map().root());
}

void MapEditor::describe(Panels& panels)
{
    addMapCommands(m_state, m_tools, panels);
    panels.hint = m_tools.currentInfo().hint;
    m_tools.current().describe(panels);
    listLayers(m_state, panels);
    if (panels.entitiesTitle.empty())
        listObjects(m_state, panels);
    if (panels.inspector.empty())
        panels.inspector = inspectMapSubject(m_state);
}

void MapEditor::point(const Pointer& pointer)
{
    m_state.hover = pointer.kind == Pointer::Kind::Leave ? std::nullopt : std::optional(pointer);
    m_state.lastPoint = m_state.hover ? pointer.at : m_state.lastPoint;
    for (const Neighbour& neighbour :
         pointer.isDouble&& m_state.view.showsNeighbours ? neighboursOf(m_state) : std::vector<Neighbour>()) {
        if (neighbour.area.overlaps({pointer.at, pointer.at + 1.0}) &&
            !map().limits().contains(map().grid().cellAt(m_state.view.pixelUnder(pointer.at))))
            return context().open(neighbour.file);
    }
    if (!m_state.view.moveView(pointer))
        m_tools.current().point(pointer);
}

Overlay MapEditor::overlay()
{
    Overlay overlay;
    drawMapOverlay(m_state, overlay);
    m_tools.current().draw(overlay);
    overlay.status = mapStatus(m_state);
    return overlay;
}

CanvasView MapEditor::view(double seconds)
{
    const bool moving = m_state.view.advance(seconds);

    const std::shared_ptr now = m_state.previewed ? m_state.previewed : m_state.contents().map;
    const auto sameObjects = [](const MapLayer& a, const MapLayer& b) {
        return a.offset == b.offset && (a.objects == b.objects || (a.objects->empty() && b.objects->empty()));
    };
    if (m_stagedGame != context().game ||
        (m_staged != now &&
         (!std::ranges::equal(m_staged->layers(), now->layers(), sameObjects) ||
          now->heights().differsFrom(m_staged->heights()) || now->properties() != m_staged->properties()))) {
        Level level{.name = {}, .yaw = 180};
        Faults ignored;
        readMapObjects(*now, game(), ignored, level);
        level.sky = skyChangesOf(*now, game(), level.warnings);
        m_previewBuilder.setBoundEntities(m_stagedGame = context().game, std::move(level),
                                          *context().workers);
    }
    m_staged = now;
    return {
        .snapshot = m_previewBuilder.snapshot({}, {}, 12), .map = now, .camera = camera(), .moving = moving};
}

Playtest MapEditor::playtest()
{
    Playtest test{nameInGame()};
    if (const Vec2 pixel = camera().groundUnder(map(), m_state.hover ? m_state.hover->at : Vec2(0));
        m_state.hover && map().limits().contains(map().grid().cellAt(pixel)))
        test.position = placeOnMap(map(), pixel);
    return test;
}

void MapEditor::reveal(int line)
{
    const MapObject* nearest = nullptr;
    for (const MapLayer& one : map().layers()) {
        for (const MapObject& object : *one.objects) {
            if (object.own->line > line || line == 1 || (nearest && nearest->own->line > object.own->line))
                continue;
            nearest = &object;
            m_state.choose(one.path);
            m_state.objects = {object.place};
            m_state.subject = MapEditState::Subject::Object;
            m_state.view.centreOn(object.foot() + one.offset);
        }
    }
}

void MapEditor::relink(const std::string& missing, const std::filesystem::path& found)
{
    const std::filesystem::path file = m_state.inGame(found, "assets/tilesets");
    const NodeRef linked = isTiledFile(file) ? readTiled(file).root : nullptr;
    const TilePos pixels = linked ? TilePos() : imageNodeFor(file).pixels;
    const std::function<NodeRef(const NodeRef&)> sanitize = [&](const NodeRef& node) {
        TiledNode copy = *node;
        const bool isIt = copy.pathAttribute() && copy.get(copy.pathAttribute()) == missing;
        if (isIt) {
            if ((copy.tag == "image") == (linked != nullptr))
                throw Error(pathText(found), "is not the same kind of file as the one that is missing");
            copy.set(copy.pathAttribute(), pathText(file));
            copy.linked = linked;
            copy.pixels = pixels;
        } else if (copy.tag == "tileset" && copy.linked) {
            copy.linked = sanitize(copy.linked);
        }
        std::ranges::transform(copy.children, copy.children.begin(), sanitize);
        return isIt || copy.linked != node->linked || copy.children != node->children
                   ? std::make_shared<const TiledNode>(std::move(copy))
                   : node;
    };
    m_state.change("Locate " + pathText(file.filename()), sanitize(map().root()));
}

bool MapEditor::adopt(const std::filesystem::path& file, const Vec2& at)
{
    if (isPrefabSource(file, context().folder)) {
        TiledNode object{"object", {{"id", "0"}}};
        object.setProperty("prefab", "string", prefabFor(context(), file));
        object.add({"point"});
        m_state.takeTool(objectToolId);
        m_state.needLayer("objectgroup");
        setPlace(object, map().grid().objectOfPixel(m_state.snapped(m_state.view.pixelUnder(at), {})));
        m_state.addObjects("Add an object", {object});
        return true;
    }
    if (!isAmong(extensionOf(file), " .tsx .tsj .png .jpg .jpeg .webp .bmp .gif "))
        return false;
    askForTileset(m_state, file);
    return true;
}

void MapEditor::share(const TiledRoots& roots)
{
    // A map from another tab brings its own copies of the tilesets, which must not count as changes.
    TiledRoots all = roots;
    all.merge(m_state.contents().tiledRoots(true));
    m_state.change("Take in changes from another tab", withSharedRoots(map(), all));
}

void MapEditor::restoreView(const EditorView& view)
{
    m_tools.takeIfKnown(view.tool);
    m_state.view.restore(view.camera);
}

} // namespace lapidary
