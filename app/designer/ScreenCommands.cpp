#include "designer/ScreenCommands.h"

#include "authoring/document/Forms.h"
#include "designer/Designer.h"
#include "designer/PartExtraction.h"
#include "designer/ScreenClipboard.h"
#include "designer/ScreenStructure.h"

namespace lapidary {
namespace {

using Objects = ScreenEditState::Objects;

/// The selected items that have a place of their own to change.
Objects freeItems(ScreenEditState& state)
{
    Objects items = state.selectedItems();
    std::erase_if(items, [&](std::size_t object) {
        const ItemPlace place = state.placeOf(*state.itemOf(object));
        return place.isArranged || place.fills || placesItself(state, object) || state.isUntouchable(object);
    });
    return items;
}

/// With a `share`, it aligns: several items to their bounds, and one to its parent. Without, it distributes.
void arrange(ScreenEditState& state, const std::string& name, int axis, std::optional<double> share)
{
    const Objects items = freeItems(state);
    ItemMover mover(state, items);
    std::vector<PixelRect> areas;
    for (std::size_t place = 0; place < mover.size(); ++place)
        areas.push_back(pixelsOf(mover.areaOf(place)));
    const PixelRect bounds =
        pixelsOf(items.size() > 1 ? mover.bounds() : sceneAreaOf(*state.itemOf(items.front())->parentItem()));
    const std::vector shifts =
        share ? alignedShifts(areas, bounds, axis, *share) : distributedShifts(areas, axis);
    for (std::size_t place = 0; place < mover.size(); ++place) {
        Vec2 by(0);
        by[axis] = shifts[place];
        mover.shift(place, by, by);
    }
    mover.commit(name);
}

void askForId(ScreenEditState& state)
{
    const std::size_t object = *state.chosen();
    const auto id = std::make_shared<std::string>(state[object].valueOf("id"));
    const Callback apply = [&state, object, id, asked = state.editor.revision()] {
        if (state.editor.revision() == asked)
            rename(state, object, *id);
    };
    state.context().ask({"Rename the " + state[object].bareType(),
                         "Whatever refers to it follows.",
                         {{"Rename", apply}},
                         [id] { return Fields{nameField(id)}; }});
}

void addClipboardCommands(ScreenEditState& state, std::vector<EditorCommand>& commands)
{
    const bool hasAny = !state.outermost().empty();
    const Callback cut = [&state] {
        copySelection(state);
        removeObjects(state, state.outermost(), true);
    };
    const Callback selectAll = [&state] {
        const std::size_t parent =
            state.chosen() > 0 ? *state[*state.chosen()].parent : mainContainer(*state.outline);
        state.selection.clear();
        for (const std::size_t child : state.outline->childrenOf(parent)) {
            if (state.itemOf(child) && !state.isUntouchable(child))
                state.selection.insert(child);
        }
    };
    commands.insert(
        commands.end(),
        {{"edit.cut", "Edit", "Cut", "Ctrl+X", "", cut, hasAny, {}, true},
         {"edit.copy", "Edit", "Copy", "Ctrl+C", "", [&state] { copySelection(state); }, hasAny},
         {"edit.paste", "Edit", "Paste", "Ctrl+V", "", [&state] { paste(state); }, canPaste(state)},
         {"edit.duplicate", "Edit", "Duplicate", "Ctrl+D", "duplicate",
          [&state] { duplicateSelection(state); }, hasAny},
         {"edit.delete", "Edit", "Remove", "Del", "remove",
          [&state] { removeObjects(state, state.outermost()); }, hasAny},
         {"edit.rename", "Edit", "Rename…", "F2", "", [&state] { askForId(state); },
          state.outline && state.chosen()},
         {"edit.selectAll",
          "Edit",
          "Choose all beside it",
          "Ctrl+A",
          "",
          selectAll,
          state.outline.has_value(),
          {},
          true},
         {"edit.selectParent", "Edit", "Choose what it lies in", "Esc", "",
          [&state] { state.choose(state[state.outermost().front()].parent); }, hasAny}});
}

void addArrangeCommands(ScreenEditState& state, std::vector<EditorCommand>& commands)
{
    const std::size_t free = freeItems(state).size();
    const auto edges = std::to_array({"Left", "Centre", "Right", "Top", "Middle", "Bottom"});
    for (int index = 0; index < std::ssize(edges); ++index) {
        const std::string edge = edges.at(index);
        const std::string title = "Align " + lowerCase(edge);
        commands.push_back({"arrange.align" + edge,
                            "Arrange",
                            title,
                            "",
                            "align" + edge,
                            [&state, title, index] { arrange(state, title, index / 3, index % 3 / 2.0); },
                            free > 0,
                            {},
                            index == 0});
    }
    for (int axis = 0; axis < 2; ++axis) {
        const std::string way = axis == 0 ? "Across" : "Down";
        const std::string title = "Distribute " + lowerCase(way);
        commands.push_back({"arrange.distribute" + way, "Arrange", title, "", "distribute" + way,
                            [&state, title, axis] { arrange(state, title, axis, {}); }, free > 2});
    }
    for (const std::string& type : splitWords("Row Column Grid Panel"))
        commands.push_back({"arrange.wrapIn" + type,
                            "Arrange",
                            "Wrap in a " + lowerCase(type),
                            type == "Panel" ? "Ctrl+G" : "",
                            "",
                            [&state, type] { wrapSelection(state, type); },
                            !state.selectedItems().empty(),
                            {},
                            type == "Row"});
    const bool hasAny = !state.outermost().empty();
    commands.insert(commands.end(), {{"arrange.raise",
                                      "Arrange",
                                      "Bring forward",
                                      "Ctrl+]",
                                      "",
                                      [&state] { reorderSelection(state, 1); },
                                      hasAny,
                                      {},
                                      true},
                                     {"arrange.lower", "Arrange", "Send backward", "Ctrl+[", "",
                                      [&state] { reorderSelection(state, -1); }, hasAny}});
}

void addSnapCommands(ScreenEditState& state, std::vector<EditorCommand>& commands)
{
    Designer::Settings& settings = state.designer.settings;
    commands.push_back({"guides.snap", "Guides", "Snap to edges, guides and the grid", "", "snap",
                        [&settings] { settings.snaps = !settings.snaps; }, true, settings.snaps, true});
    for (const int grid : {8, 16, 32})
        commands.push_back({"guides.grid" + std::to_string(grid), "Guides", "Grid of " + std::to_string(grid),
                            "", "", [&settings, grid] { settings.grid = settings.grid == grid ? 0 : grid; },
                            true, settings.grid == grid});
    for (int axis = 0; axis < 2; ++axis) {
        const Callback add = [&state, &settings, axis] {
            const QRectF area = state.chosen() > 0 && state.itemOf(state.chosen())
                                    ? state.areaOf(state.chosen())
                                    : QRectF(QRect({}, state.preview()->display().size).center(), QSizeF());
            settings.guides.at(axis).push_back(
                std::round(vectorOf(area.topLeft())[axis] / state.preview()->scale()));
            state.context().tell("Drag the guide into place, or out of the preview to remove it.");
        };
        commands.push_back({axis == 0 ? "guides.guideDown" : "guides.guideAcross", "Guides",
                            axis == 0 ? "Add an upright guide" : "Add a level guide", "", "", add,
                            state.preview() != nullptr});
    }
}

bool allAmong(const std::set<std::size_t>& marked, const Objects& objects)
{
    return !objects.empty() && std::ranges::includes(marked, objects);
}

void toggle(std::set<std::size_t>& marked, const Objects& objects)
{
    if (allAmong(marked, objects))
        std::erase_if(marked,
                      [&](std::size_t object) { return std::ranges::binary_search(objects, object); });
    else
        marked.insert(objects.begin(), objects.end());
}

} // namespace

void editPart(ScreenEditState& state, std::size_t object, const std::string& screen)
{
    const std::filesystem::path file = state.origins().fileOfPart(state[object].type);
    if (!file.empty())
        state.designer.open(file, screen);
}

void toggleHidden(ScreenEditState& state, const Objects& objects)
{
    const bool shows = allAmong(state.hidden, objects);
    toggle(state.hidden, objects);
    if (shows)
        state.designer.remake();
}

void toggleLocked(ScreenEditState& state, const Objects& objects)
{
    toggle(state.locked, objects);
}

void addEditCommands(ScreenEditState& state, LayoutTool& layout, const std::string& screen, Panels& panels)
{
    std::vector<EditorCommand>& commands = panels.commands;
    const Objects objects = state.outermost();
    const bool isPart =
        state.outline && state.chosen() && !state.origins().fileOfPart(state[*state.chosen()].type).empty();
    addClipboardCommands(state, commands);
    for (const auto& [key, way] :
         {std::pair("Left", Vec2(-1, 0)), {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}})
        commands.push_back({std::string("edit.nudge") + key, "Edit", "Nudge " + lowerCase(key), key, "",
                            [&layout, by = way] { layout.nudge(by); }, !freeItems(state).empty()});
    addArrangeCommands(state, commands);
    commands.insert(commands.end(),
                    {{"arrange.lock", "Arrange", "Lock", "Ctrl+L", "",
                      [&state, objects] { toggleLocked(state, objects); }, !objects.empty(),
                      allAmong(state.locked, objects), true},
                     {"arrange.hide", "Arrange", "Hide in the designer", "Ctrl+H", "",
                      [&state, objects] { toggleHidden(state, objects); }, !objects.empty(),
                      allAmong(state.hidden, objects)},
                     {"arrange.makePart",
                      "Arrange",
                      "Make a part…",
                      "Ctrl+Shift+G",
                      "",
                      [&state] { askForPart(state); },
                      !state.selectedItems().empty(),
                      {},
                      true},
                     {"arrange.editPart", "Arrange", "Edit the part in place", "", "",
                      [&state, screen] { editPart(state, *state.chosen(), screen); }, isPart}});
    addSnapCommands(state, commands);
    panels.contextMenu = {"edit.cut",
                          "edit.copy",
                          "edit.paste",
                          "edit.duplicate",
                          "edit.delete",
                          "edit.rename",
                          "",
                          "edit.selectParent",
                          "arrange.raise",
                          "arrange.lower",
                          "arrange.lock",
                          "arrange.hide",
                          "",
                          "arrange.wrapInRow",
                          "arrange.wrapInColumn",
                          "arrange.wrapInGrid",
                          "arrange.wrapInPanel",
                          "",
                          "arrange.makePart",
                          "arrange.editPart",
                          "screen.showSource"};
}

} // namespace lapidary
