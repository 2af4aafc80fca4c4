#include "authoring/screens/ScreenFlow.h"

#include "authoring/renaming/CodeMentions.h"
#include "authoring/screens/QmlQueries.h"
#include "content/Screens.h"
#include "core/Files.h"
#include "formats/JsonText.h"
#include "formats/tiled/JsonVocabulary.h"

namespace lapidary {
namespace {

bool isSameScreen(const std::string& a, const std::string& b)
{
    return plainScreenName(a) == plainScreenName(b);
}

std::vector<std::string> screenNamesOf(const Phase& phase)
{
    std::vector<std::string> names;
    std::ranges::transform(phase.screens, std::back_inserter(names), &Phase::Screen::name);
    return names;
}

class FlowFinder {
public:
    FlowFinder(ScreenFlow& flow, const Game& game,
               const std::function<std::optional<std::string>(const std::string&)>& sourceOf)
        : m_flow(flow), m_game(game), m_sourceOf(sourceOf)
    {
    }

    void run()
    {
        for (std::size_t index = 0; index < m_game.phases.size(); ++index) {
            const std::vector screens = screenNamesOf(m_game.phases[index]);
            add({m_game.phases[index].name + (screens.empty() ? "" : ": " + joined(screens, ", ")), screens,
                 index},
                false);
        }
        followPhases();
        followRules();
        for (const Asset& screen : m_game.screens) {
            const auto isIt = [&](const Phase& phase) { return showsScreen(phase, screen.name); };
            if (screen.name.find('/') == std::string::npos && std::ranges::none_of(m_game.phases, isIt))
                nodeOfScreen(screen.name);
        }
        for (std::size_t node = 0; node < m_flow.nodes.size(); ++node) {
            for (const std::string& screen : std::vector(m_flow.nodes[node].screens))
                followScreen(node, screen);
        }
        m_flow.graph.layOut({96, 52});
    }

private:
    std::size_t add(ScreenFlow::Node node, bool isMissing)
    {
        const std::size_t index = m_flow.graph.add({node.title, node.phase ? 1 : 0, isMissing});
        if (index == m_flow.nodes.size())
            m_flow.nodes.push_back(std::move(node));
        return index;
    }

    std::size_t nodeOfScreen(const std::string& name) { return add({name, {name}}, !m_sourceOf(name)); }

    void link(std::size_t from, std::size_t to, const std::string& cause)
    {
        const auto isIt = [&](const ScreenFlow::Way& way) {
            return way.from == from && way.to == to && way.cause == cause;
        };
        if (from == to || std::ranges::any_of(m_flow.ways, isIt))
            return;
        m_flow.ways.push_back({from, to, cause});
        m_flow.graph.link({from, to, !m_flow.nodes[to].phase});
    }

    void followPhases()
    {
        for (std::size_t index = Phase::playing; index < m_game.phases.size(); ++index) {
            const Phase& phase = m_game.phases[index];
            for (const Phase::Transition& next : phase.next)
                link(index, next.to, "when " + m_game.expressions[next.condition].text);
            if (phase.steers)
                link(index, Phase::paused, "the pause key");
            for (const InputAction& action : m_game.actions) {
                if (phase.steers && action.enabled && action.opens)
                    link(index, nodeOfScreen(action.opens->name), "the action " + action.name);
            }
        }
    }

    /// A rule may run in any phase. Its ways are drawn from the one in which play begins.
    void followRules()
    {
        const std::size_t from =
            m_game.phases[m_game.firstPhase].steers ? m_game.firstPhase : std::size_t{Phase::playing};
        for (const LuaSource& rules : m_game.rules) {
            for (const CodeMention& mention : mentionsInLua(rules.text, false)) {
                const std::string cause = "a rule, at " +
                                          pathText(pathFromText(rules.place.file).filename()) + ':' +
                                          std::to_string(mention.line);
                const auto at = static_cast<std::size_t>(mention.text.data() - rules.text.data());
                const std::string_view before =
                    std::string_view(rules.text).substr(0, rules.text.find_last_not_of(" (\"'", at - 1) + 1);
                if (const std::optional phase = m_game.phases.indexOf(std::string(mention.text));
                    phase && before.ends_with("game.setPhase"))
                    link(from, *phase, cause);
                else if (before.ends_with("game.open"))
                    link(from, nodeOfScreen(std::string(mention.text)), cause);
            }
        }
    }

    /// The source of a screen, with those of the game's parts that it uses.
    [[nodiscard]] std::string sourceWithParts(const std::string& screen) const
    {
        std::string source = m_sourceOf(screen).value_or("");
        std::set<std::string> taken;
        for (std::size_t before = 0; std::exchange(before, source.size()) != source.size();) {
            const std::string known = source;
            const QmlQueries qml(known);
            for (const Asset& part : m_game.screens) {
                const std::size_t slash = part.name.rfind('/');
                if (slash != std::string::npos && qml.instantiates(part.name.substr(slash + 1)) &&
                    taken.insert(part.name).second)
                    source += '\n' + m_sourceOf(part.name).value_or("");
            }
        }
        return source;
    }

    void followScreen(std::size_t node, const std::string& screen)
    {
        const std::string source = sourceWithParts(screen);
        for (const QmlToken& opened : QmlQueries(source).firstArguments("Shell", "open")) {
            if (const std::string name = nameInLiteral(opened); !name.empty())
                link(node, nodeOfScreen(name), "Shell.open in " + screen);
        }
        for (const auto& [command, phase] : {std::pair("newWorld", m_game.firstPhase),
                                             {"playWorld", m_game.firstPhase},
                                             {"pause", Phase::paused},
                                             {"resume", Phase::playing},
                                             {"restoreCheckpoint", Phase::playing},
                                             {"leaveWorld", Phase::title}}) {
            if (source.find(std::string("Shell.") + command + '(') != std::string::npos)
                link(node, phase, std::string("Shell.") + command + " in " + screen);
        }
    }

    ScreenFlow& m_flow;
    const Game& m_game;
    const std::function<std::optional<std::string>(const std::string&)>& m_sourceOf;
};

std::string withScreens(const std::string& gameJson, const Phase& phase, std::vector<std::string> screens)
{
    std::ranges::transform(screens, screens.begin(),
                           [](const std::string& name) { return jsonString(name); });
    JsonText json(gameJson, "game.json");
    json.set({"phases", phase.name, "screens"}, '[' + joined(screens, ", ") + ']');
    return json.text();
}

} // namespace

ScreenFlow::ScreenFlow(const Game& game,
                       const std::function<std::optional<std::string>(const std::string&)>& sourceOf)
{
    FlowFinder(*this, game, sourceOf).run();
}

bool showsScreen(const Phase& phase, const std::string& screen)
{
    return std::ranges::any_of(phase.screens,
                               [&](const Phase::Screen& one) { return isSameScreen(one.name, screen); });
}

std::string withScreenInPhase(const std::string& gameJson, const Phase& phase, const std::string& screen,
                              const std::string& replaced)
{
    if (showsScreen(phase, screen))
        return gameJson;
    std::vector screens = screenNamesOf(phase);
    const auto old =
        std::ranges::find_if(screens, [&](const std::string& one) { return isSameScreen(one, replaced); });
    (old == screens.end() ? screens.emplace_back() : *old) = screen;
    return withScreens(gameJson, phase, screens);
}

std::string withoutScreenInPhase(const std::string& gameJson, const Phase& phase, const std::string& screen)
{
    std::vector screens = screenNamesOf(phase);
    std::erase_if(screens, [&](const std::string& one) { return isSameScreen(one, screen); });
    return withScreens(gameJson, phase, screens);
}

std::string withScreenAsHud(std::string gameJson, const Game& game, const std::string& screen)
{
    // The HUD is the lowest screen of the phase in which play begins.
    const Phase& first =
        game.phases[game.phases[game.firstPhase].steers ? game.firstPhase : std::size_t{Phase::playing}];
    const std::string hud = first.screens.empty() ? "" : first.screens.front().name;
    for (const Phase& phase : game.phases) {
        if (&phase == &first || (phase.steers && showsScreen(phase, hud)))
            gameJson = withScreenInPhase(gameJson, phase, screen, hud);
    }
    return gameJson;
}

} // namespace lapidary
