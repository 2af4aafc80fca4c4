#include "designer/FlowTool.h"

#include "authoring/document/Forms.h"
#include "authoring/screens/QmlQueries.h"
#include "core/Files.h"
#include "designer/Designer.h"
#include "designer/ScreenTemplates.h"
#include "input/MenuFocus.h"
#include "shell/ScreenRoute.h"

namespace lapidary {
namespace {

using EditJson = std::function<std::string(const std::string&)>;

/// The game's game.json after an edit.
std::pair<std::filesystem::path, std::string> editedGameFile(const EditorContext& context,
                                                             const EditJson& edit)
{
    const UnsavedFiles unsaved = context.unsaved();
    const std::filesystem::path path = fileInGame(context.folder, "game.json");
    const TextFile file(path, GameFolder(context.folder, &unsaved).read(path, maxJsonMiB));
    return {path, file.bytesOf(edit(file.text()))};
}

void changeGameFile(const EditorContext& context, const std::string& name, const EditJson& edit)
{
    const auto [path, bytes] = editedGameFile(context, edit);
    if (context.unsaved().contains(path))
        throw Error("game.json has changes of its own; save those first");
    context.changeFiles(name, {{path, bytes}});
}

void setInPhase(const EditorContext& context, const Phase& phase, const std::string& screen, bool shows)
{
    // In a phase with a menu of the shell's, it takes the place of that.
    const std::string replaced =
        !phase.steers && phase.screens.size() == 1 && !context.game->screens.find(phase.screens.front().name)
            ? phase.screens.front().name
            : "";
    changeGameFile(context, (shows ? "Show " : "Do not show ") + screen + " in the phase " + phase.name,
                   [&](const std::string& json) {
                       return shows ? withScreenInPhase(json, phase, screen, replaced)
                                    : withoutScreenInPhase(json, phase, screen);
                   });
}

std::string keyOf(const ScreenFlow::Node& node)
{
    return node.title.substr(0, node.title.find(':'));
}

bool isShownInPlay(const Game& game, const std::string& screen)
{
    return showsScreen(
        game.phases[game.phases[game.firstPhase].steers ? game.firstPhase : std::size_t{Phase::playing}],
        screen);
}

} // namespace

Vec2 FlowTool::shift() const
{
    constexpr double margin = 24;
    return glm::round(glm::max((state.editor.size() - m_flow->graph.bounds().size()) / 2.0, margin) + m_pan);
}

void FlowTool::press(const Pointer& pointer)
{
    const NodeGraph::Box* box = m_flow ? m_flow->graph.boxAt(pointer.at - shift()) : nullptr;
    if (!box) {
        m_last = pointer.at;
        return;
    }
    const ScreenFlow::Node& node =
        m_flow->nodes[static_cast<std::size_t>(box - m_flow->graph.boxes().data())];
    m_chosen = keyOf(node);
    if (pointer.isDouble && !node.screens.empty()) {
        state.designer.settings.showsFlow = false;
        state.designer.open(fileOfScreen(node.screens.back(), state.game()));
    }
}

void FlowTool::drag(const Pointer& pointer)
{
    m_pan += pointer.at - *std::exchange(m_last, pointer.at);
}

void FlowTool::describePhase(Fields& form, const Phase& phase)
{
    const EditorContext& context = state.context();
    std::vector screens = listOf(state.game().screens.names());
    std::erase_if(screens, [&](const std::string& name) {
        return name.find('/') != std::string::npos || showsScreen(phase, name);
    });
    if (!screens.empty())
        form.push_back(choiceField("Show too", "", screens, [&context, phase](const std::string& name) {
            setInPhase(context, phase, name, true);
        }));
}

void FlowTool::describe(Panels& panels)
{
    const UnsavedFiles unsaved = state.context().unsaved();
    m_flow.emplace(state.game(),
                   [&](const std::string& name) { return sourceOfScreen(name, state.game(), unsaved); });
    const std::vector<ScreenFlow::Node>& nodes = m_flow->nodes;
    auto chosen = std::ranges::find(nodes, m_chosen, keyOf);
    if (chosen == nodes.end())
        chosen = std::ranges::find_if(nodes, [&](const ScreenFlow::Node& node) {
            return std::ranges::count(node.screens, state.editor.nameInGame()) > 0;
        });
    Fields& form = panels.inspector;
    if (chosen == nodes.end())
        return form.push_back(noteField("Click a phase or a screen."));
    m_chosen = keyOf(*chosen);
    form.push_back(headingField((chosen->phase ? "The phase " : "The screen ") + m_chosen));
    for (const std::string& screen : chosen->screens) {
        form.push_back(buttonField("Open " + screen, [this, screen] {
            state.designer.settings.showsFlow = false;
            state.designer.open(fileOfScreen(screen, state.game()));
        }));
        if (chosen->phase) {
            form.back().reset = [this, screen, phase = state.game().phases[*chosen->phase]] {
                setInPhase(state.context(), phase, screen, false);
            };
            form.back().resetIcon = "close";
            form.back().resetName = "Take " + screen + " out of this phase";
        }
    }
    if (chosen->phase)
        describePhase(form, state.game().phases[*chosen->phase]);
    for (const bool leaves : {true, false}) {
        form.push_back(headingField(leaves ? "Leads to" : "Is reached from"));
        for (const ScreenFlow::Way& way : m_flow->ways) {
            if (std::cmp_equal(leaves ? way.from : way.to, chosen - nodes.begin()))
                form.push_back(noteField(keyOf(nodes[leaves ? way.to : way.from]) + ": " + way.cause));
        }
    }
}

void FlowTool::draw(Overlay& overlay)
{
    if (!m_flow)
        return;
    const auto chosen = std::ranges::find(m_flow->nodes, m_chosen, keyOf);
    m_flow->graph.draw(overlay, shift(), state.editor.size(),
                       chosen == m_flow->nodes.end() ? "" : chosen->title);
    overlay.status = "Phases are blue. A purple arrow opens a screen that Back closes.";
}

void addPhaseCommands(ScreenEditState& state, const std::string& screen, Panels& panels)
{
    const EditorContext& context = state.context();
    const Game& game = state.game();
    const bool isScreen = game.screens.find(screen) != nullptr && screen.find('/') == std::string::npos;
    const Callback useAsHud = [&context, screen] {
        changeGameFile(context, "Use " + screen + " as the HUD",
                       [&](const std::string& json) { return withScreenAsHud(json, *context.game, screen); });
    };
    panels.commands.push_back({"screen.useAsHud", "Screen", "Use as the HUD", "", "hearts", useAsHud,
                               isScreen && !isShownInPlay(game, screen), isShownInPlay(game, screen), true});
    for (const Phase& phase : game.phases) {
        const bool shows = showsScreen(phase, screen);
        panels.commands.push_back(
            {"screen.inPhase." + phase.name, "Screen", "Use in the phase " + phase.name, "", "",
             [&context, phase, screen, shows] { setInPhase(context, phase, screen, !shows); }, isScreen,
             shows});
    }
}

Playtest playtestShowing(ScreenEditState& state, const std::string& screen)
{
    const Game& game = state.game();
    const UnsavedFiles unsaved = state.context().unsaved();
    const bool needsEvent = isAmong(
        lowerCase(screen), " touchcontrols timeline dialogue achievementoverlay loading problem launcher ");
    if (needsEvent || screen.find('/') != std::string::npos ||
        showsScreen(game.phases[game.firstPhase], screen))
        return {};
    // One that has no control to take the focus lies over play, as a HUD does.
    const auto isIn = [&](const Phase& phase) { return showsScreen(phase, screen); };
    const auto phase = std::ranges::find_if(game.phases, isIn);
    const std::string source = sourceOfScreen(screen, game, unsaved).value_or("");
    const bool isMenu = phase != game.phases.end()
                            ? !phase->steers
                            : !state.preview() || !controlsIn(state.preview()->window()).empty() ||
                                  QmlQueries(source).instantiates("Page");
    if (isMenu)
        return {.screen = screen};
    return {.files = {editedGameFile(state.context(), [&](const std::string& json) {
                return withScreenAsHud(json, game, screen);
            })}};
}

} // namespace lapidary
