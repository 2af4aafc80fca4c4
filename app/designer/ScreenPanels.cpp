#include "designer/ScreenPanels.h"

#include "authoring/document/Forms.h"
#include "authoring/screens/QmlIds.h"
#include "designer/AnimationPage.h"
#include "designer/Designer.h"
#include "designer/FlowTool.h"
#include "designer/PreviewOptions.h"
#include "designer/ScreenCommands.h"
#include "designer/ScreenProperties.h"
#include "designer/ScreenReports.h"
#include "designer/ScreenStructure.h"
#include "designer/TryTool.h"
#include "designer/WidgetInsertion.h"
#include "designer/Widgets.h"

namespace lapidary {

namespace {

const std::vector<std::string>& pageTitles()
{
    static const std::vector<std::string> titles{"Properties", "Mock facets", "Subscribers",
                                                 "Log",        "Audits",      "Animation"};
    return titles;
}

constexpr std::array pageIds{"properties", "mocks", "subscribers", "log", "audits", "animation"};

void dropRow(ScreenEditState& state, std::size_t from, std::size_t onto, ListRow::Landing landing)
{
    const ScreenEditState::Objects objects =
        state.selection.contains(from) ? state.outermost() : ScreenEditState::Objects{from};
    // Nothing can go beside the root, or beside a list's row.
    if (landing == ListRow::Landing::Inside || componentOf(*state.outline, onto) == onto ||
        !state[onto].holder.empty())
        return moveInto(state, objects, {onto});
    ScreenEditState::Objects siblings = state.outline->childrenOf(*state[onto].parent);
    std::erase_if(siblings, [&](std::size_t object) { return std::ranges::binary_search(objects, object); });
    const auto next =
        std::ranges::lower_bound(siblings, landing == ListRow::Landing::Before ? onto : onto + 1);
    moveInto(state, objects,
             {*state[onto].parent, next == siblings.end() ? std::nullopt : std::optional(*next)});
}

ListRow rowOf(ScreenEditState& state, std::size_t index)
{
    const QmlOutline::Object& object = state[index];
    const auto widget = std::ranges::find(widgets(), std::string_view(object.bareType()), &Widget::type);
    const bool isItem = state.itemOf(index) != nullptr;
    ListRow row{.text = object.find("id") ? object.valueOf("id") : object.bareType(),
                .icon = widget != widgets().end() ? widget->icon
                        : isFacet(object)         ? "data"
                        : isItem                  ? "box"
                                                  : "curves",
                .selected = state.selection.contains(index),
                .detail = object.find("id") ? "" : object.holder,
                .holds = isItem};
    row.pick = [&state, index] {
        Designer::Page& page = state.designer.settings.page;
        state.choose(index);
        page = page == Designer::Page::Animation ? page : Designer::Page::Properties;
    };
    row.toggle = [&state, index] { state.selection.click({index}, true); };
    if (index > 0)
        row.drop = [&state, index](std::size_t onto, ListRow::Landing landing) {
            dropRow(state, index, onto, landing);
        };
    // The buttons of the others would leave no room for the names.
    if (isItem && index > 0 && (state.chosen() == index || state.hidden.contains(index)))
        row.buttons.emplace_back(state.hidden.contains(index) ? "eyeOff" : "eye",
                                 [&state, index] { toggleHidden(state, {index}); });
    if (isItem && index > 0 && (state.chosen() == index || state.locked.contains(index)))
        row.buttons.emplace_back(state.locked.contains(index) ? "lock" : "unlock",
                                 [&state, index] { toggleLocked(state, {index}); });
    return row;
}

} // namespace

void addScreenTools(ScreenEditState& state, Panels& panels)
{
    Designer::Settings& settings = state.designer.settings;
    const auto addTool = [&](const ToolInfo& tool, bool tries, bool showsFlow) {
        const Callback choose = [&settings, tries, showsFlow] {
            settings.tries = tries;
            settings.showsFlow = showsFlow;
        };
        panels.commands.push_back({tool.id, "Screen", tool.title, tool.shortcut, tool.icon, choose, true,
                                   settings.showsFlow ? showsFlow : !showsFlow && settings.tries == tries,
                                   tool.startsGroup});
    };
    addTool(LayoutTool::info, false, false);
    addTool(TryTool::info, true, false);
    addTool(FlowTool::info, false, true);
    addPreviewCommands(state.designer, panels);
    panels.commands.push_back(
        {"screen.showSource", "Screen", "Show it in the source", "Ctrl+U", "", [&state] {
             state.context().enterLine(
                 state.outline && !state.selection.empty() ? state[*state.selection.begin()].line : 1);
         }});
    for (std::size_t page = 0; page < pageTitles().size(); ++page) {
        const auto which = static_cast<Designer::Page>(page);
        panels.commands.push_back({std::string("screen.page.") + pageIds.at(page), "Screen",
                                   pageTitles()[page], "Alt+" + std::to_string(page + 1), "",
                                   [&settings, which] { settings.page = which; }, true,
                                   settings.page == which, page == 0});
    }
}

void addOutline(ScreenEditState& state, Panels& panels)
{
    panels.entitiesTitle = "Outline";
    for (std::size_t index = 0; state.outline && index < state.outline->objects().size(); ++index) {
        ListRow row = rowOf(state, index);
        row.depth = state[index].parent ? panels.entities[*state[index].parent].depth + 1 : 0;
        panels.entities.push_back(std::move(row));
    }
}

void addInspectorPage(ScreenEditState& state, Panels& panels)
{
    Designer::Settings& settings = state.designer.settings;
    Fields& form = panels.inspector = {enumField("Show", settings.page, pageTitles())};
    switch (settings.page) {
    case Designer::Page::Properties:
        addPalette(state, panels);
        return addProperties(state, form);
    case Designer::Page::Mocks:
        addReplayFields(state.designer, form);
        return state.designer.mocks().describe(form, state.designer.previewSet(), state.context(),
                                               [&state] { state.designer.update(); });
    case Designer::Page::Subscribers:
        return addSubscribers(state, form);
    case Designer::Page::Log:
        return addLog(state, form);
    case Designer::Page::Audits:
        return addAudits(state, form);
    case Designer::Page::Animation:
        return addAnimationPage(state, form);
    }
}

} // namespace lapidary
