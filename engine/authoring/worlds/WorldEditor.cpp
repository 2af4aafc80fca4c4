#include "authoring/document/CommonFields.h"
#include "authoring/document/DocumentKinds.h"
#include "authoring/tiles/MapEdits.h"
#include "authoring/tiles/MapGuides.h"
#include "authoring/worlds/ArrangeTool.h"
#include "authoring/worlds/DoorTool.h"
#include "content/Game.h"
#include "core/Files.h"
#include "core/Hasher.h"
#include "core/Text.h"
#include "tiles/MapPlaces.h"

namespace lapidary {
namespace {

constexpr std::size_t maxWorldPictures = 256;

/// The editor of a .world file: its maps side by side, with their doors.
class WorldEditor final : public Editor {
public:
    WorldEditor(EditorContext& context, const std::filesystem::path& path, Revision revision)
        : Editor(context, path, std::move(revision))
    {
        m_tools.add<ArrangeTool>(m_state);
        m_tools.add<DoorTool>(m_state);
    }

    const char* canvas() const override { return "ViewCanvas"; }
    void cancel() override { m_tools.current().cancel(); }
    EditorView viewState() const override
    {
        return {m_tools.currentInfo().id, {m_state.centre.x, m_state.centre.y, m_state.zoom}};
    }

    void restoreView(const EditorView& view) override
    {
        m_tools.takeIfKnown(view.tool);
        if (view.camera.size() == 3 && view.camera[2] > 0) {
            m_state.centre = {view.camera[0], view.camera[1]};
            m_state.zoom = std::clamp(view.camera[2], 1e-4, 16.0);
        }
    }

    void share(const TiledRoots& roots) override
    {
        const auto next = std::make_shared<WorldContents>(m_state.contents());
        for (auto& [file, root] : next->changed)
            root = roots.contains(file) ? roots.at(file) : root;
        if (next->changed != m_state.contents().changed)
            commit("Take in changes from another tab", next);
    }

    bool adopt(const std::filesystem::path& file, const Vec2& at) override
    {
        if (!isAmong(extensionOf(file), " .tmx .tmj ") || !liesInside(file, context().folder))
            return false;
        m_state.addMap(file, m_state.pixelUnder(at));
        return true;
    }

    Playtest playtest() override
    {
        const std::optional one = m_state.hover ? m_state.mapUnder(m_state.hover->at) : std::nullopt;
        return one && one->map
                   ? Playtest{one->name,
                              placeOnMap(*one->map, m_state.pixelUnder(m_state.hover->at) - one->corner)}
                   : Playtest();
    }

    void point(const Pointer& pointer) override
    {
        fitOnce();
        const Vec2 before = m_state.pixelUnder(m_isPanning && m_state.hover ? m_state.hover->at : pointer.at);
        m_state.hover = pointer.kind == Pointer::Kind::Leave ? std::nullopt : std::optional(pointer);
        if (pointer.button == Pointer::Button::Middle) {
            m_isPanning = pointer.kind == Pointer::Kind::Press;
        } else if (m_isPanning || pointer.kind == Pointer::Kind::Wheel) {
            m_state.zoom = std::clamp(m_state.zoom * std::pow(1.25, pointer.wheel), 1e-4, 16.0);
            m_state.centre += before - m_state.pixelUnder(pointer.at);
        } else {
            m_tools.current().point(pointer);
        }
    }

    void describe(Panels& panels) override
    {
        const std::vector maps = m_state.placed();
        addCommands(panels);
        m_tools.current().describe(panels);
        panels.hint = m_tools.currentInfo().hint;
        panels.entitiesTitle = "Maps";
        for (const WorldEditState::Placed& one : maps) {
            panels.entities.push_back(
                {.text = one.name,
                 .icon = one.map ? "map" : "warning",
                 .pick = [this, index = one.index] { m_state.selected = {index}; },
                 .selected = m_state.selected.contains(one.index),
                 .toggle = [this, index = one.index] { m_state.selected.click({index}, true); }});
        }
        offerMaps(panels.palette);
        const std::vector chosen(m_state.selected.begin(), m_state.selected.end());
        if (chosen.empty())
            panels.inspector = {headingField("World"),
                                noteField("Players walk from map to map where two adjoin. For a door, take "
                                          "Link doors and drag from one to another.")};
        else
            panels.inspector = commonFields(*this, std::to_string(chosen.size()) + " maps", chosen.size(),
                                            [&](std::size_t index) { return inspect(maps[chosen[index]]); });
    }

    Overlay overlay() override
    {
        fitOnce();
        Overlay overlay;
        const std::vector maps = m_state.placed();
        for (const WorldEditState::Placed& one : maps) {
            const PixelRect area{m_state.inView(one.area.low), m_state.inView(one.area.high)};
            if (!area.overlaps({Vec2(0), size()}))
                continue;
            if (!one.picture.empty() && overlay.pictures.size() < maxWorldPictures)
                overlay.pictures.push_back({area, one.picture});
            const bool isChosen = m_state.selected.contains(one.index);
            overlay.box(area.low, area.high, isChosen ? Overlay::Tone::Selection : Overlay::Tone::Border, 0,
                        isChosen ? 2.5F : 1);
            if (area.size().x > 40)
                overlay.label({(area.low.x + area.high.x) / 2, area.low.y + 10}, one.name);
        }
        for (const WorldEditState::Link& link : WorldEditState::links(maps)) {
            const Overlay::Tone tone = m_state.door == std::pair(link.map, link.door.path)
                                           ? Overlay::Tone::Selection
                                           : Overlay::Tone::Path;
            link.to ? overlay.arrow(m_state.inView(link.from), m_state.inView(*link.to), tone)
                    : overlay.label(m_state.inView(link.from) + Vec2(0, 16), "→ " + link.door.level);
            overlay.handle(m_state.inView(link.from), tone);
        }
        if (maps.empty())
            overlay.label(size() / 2.0, "Drag maps here from the palette.");
        m_tools.current().draw(overlay);
        overlay.status = std::to_string(std::lround(m_state.zoom * 100)) + '%';
        return overlay;
    }

private:
    void follow() override
    {
        std::erase_if(m_state.selected,
                      [this](std::size_t index) { return index >= m_state.contents().maps.size(); });
        m_state.door.reset();
    }

    void fitOnce()
    {
        if (m_state.zoom == 0 || m_fittedSize == Vec2(1))
            m_state.fit();
        m_fittedSize = size();
    }

    void remove()
    {
        if (const std::optional door = m_state.door)
            return m_state.changeMap("Remove a door", door->first, [&](const TileMap& map) {
                return removeNode(map.root(), door->second);
            });
        m_state.changePlaces("Take maps out",
                             [gone = std::exchange(m_state.selected, {})](std::vector<WorldMap>& maps) {
                                 std::for_each(gone.rbegin(), gone.rend(), [&](std::size_t index) {
                                     maps.erase(maps.begin() + static_cast<std::ptrdiff_t>(index));
                                 });
                             });
    }

    void addCommands(Panels& panels)
    {
        const Callback all = [this] {
            for (std::size_t index = 0; index < m_state.contents().maps.size(); ++index)
                m_state.selected.insert(index);
        };
        panels.commands.insert(
            panels.commands.end(),
            {{"edit.openMap",
              "Edit",
              "Open the map",
              "Return",
              "",
              [this] { context().open(m_state.contents().maps[m_state.selected.single().value()].file); },
              m_state.selected.single().has_value(),
              {},
              true},
             {"edit.delete", "Edit", m_state.door ? "Remove the door" : "Take out of the world", "Del", "",
              [this] { remove(); }, m_state.door || !m_state.selected.empty()},
             {"edit.selectAll", "Edit", "Select all", "Ctrl+A", "", all},
             {"view.fit", "View", "Fit the world", "Ctrl+/", "", [this] { m_state.fit(); }}});
        m_tools.addCommands(panels, "Tools");
        panels.contextMenu = {"edit.openMap",   "edit.delete", "",
                              "edit.selectAll", "view.fit",    "game.playtest"};
    }

    /// The game's maps that are in no world.
    void offerMaps(Palette& palette)
    {
        palette = {.title = "Maps to add", .showsNames = true, .picksOnce = true};
        std::vector<std::filesystem::path> files;
        for (const LevelEntry& level : m_state.game().levels) {
            if (!level.isMap() || (level.place && !sameName(level.place->world, nameInGame())) ||
                std::ranges::count(m_state.contents().maps, level.path, &WorldMap::file) > 0)
                continue;
            files.push_back(level.path);
            palette.swatches.push_back({pictureOfMap(m_state.game(), level), level.name});
        }
        if (files.empty())
            palette.form = {noteField("Every map has its place. File > New tile map… makes another.")};
        palette.pick = [this, files](int, int index) { m_state.addMap(files.at(index), std::nullopt); };
        palette.drop = [this, files](int index, const Vec2& at) {
            m_state.addMap(files.at(index), m_state.pixelUnder(at));
        };
    }

    Fields inspect(const WorldEditState::Placed& one)
    {
        return {headingField(one.name),
                numbersField(
                    "Position", {one.corner.x, one.corner.y}, {-1e9, 1e9, true},
                    [this, index = one.index](const std::vector<double>& given) {
                        m_state.changePlaces("Move maps", [&](std::vector<WorldMap>& maps) {
                            maps[index].corner = {given[0], given[1]};
                        });
                    },
                    "In pixels."),
                buttonField("Open the map", [this, index = one.index] {
                    context().open(m_state.contents().maps[index].file);
                })};
    }

    WorldEditState m_state{*this};
    Toolbox<Tool> m_tools;
    bool m_isPanning = false;
    /// A fit to a canvas that had no size yet is made again.
    Vec2 m_fittedSize{0};
};

} // namespace

DocumentKind worldKind()
{
    return {"world", [](std::string_view relative) { return relative.ends_with(".world"); },
            WorldContents::read, openAs<WorldEditor>};
}

} // namespace lapidary
