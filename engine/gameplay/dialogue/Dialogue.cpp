#include "gameplay/dialogue/Dialogue.h"

#include "sim/Feature.h"
#include "sim/Snapshot.h"
#include "sim/Timers.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/LuaValues.h"
#include "sim/rules/RuleContext.h"

namespace lapidary {

namespace {

class WorldDialogueHost final : public DialogueHost {
public:
    explicit WorldDialogueHost(World& world) : m_world(world) {}

    Value gameVariable(std::size_t index) override { return m_world.variables[index]; }
    void setGameVariable(std::size_t index, const Value& value) override
    {
        const Variable& variable = m_world.game->variables[index];
        const Value given = variable.kind == ValueType::Kind::Integer ? std::round(value.number()) : value;
        m_world.variables.set(index, conform(variable, given, variable.initial, *m_world.game));
    }
    Value call(const std::string& function, const Value::List& arguments) override
    {
        return m_world.callGlobal(function, arguments);
    }
    double chance() override { return static_cast<double>(m_world.draw() >> 11) * 0x1p-53; }

private:
    World& m_world;
};

/// One tick's part of a world's conversation.
class DialogueTurn {
public:
    explicit DialogueTurn(World& world)
        : m_world(world), m_dialogues(dialoguesOf(*world.game)), m_state(world.state<DialogueState>()),
          m_conversation(m_state.talk.conversation), m_host(world),
          m_runner(m_dialogues, m_conversation, m_state.memory, m_host)
    {
    }

    void run()
    {
        // Rules that begin a conversation at each end of one get no further than this in a tick.
        constexpr int mostStarts = 64;
        if (m_conversation.status == Status::Waiting && --m_state.talk.waitTicks <= 0)
            m_runner.resume(0);
        for (int starts = 0; m_conversation.status == Status::Running ||
                             (!m_state.request.isEmpty() && starts < mostStarts);) {
            try {
                starts += m_state.request.replaces ? 1 : 0;
                step();
            } catch (const Error& error) {
                report(error.diagnostics().front());
                end();
            }
            m_world.answerEvents();
        }
    }

private:
    using Status = Conversation::Status;
    using Stop = DialogueRunner::Stop;

    void step()
    {
        if (m_state.request.replaces && m_state.isTalking())
            return end();
        const TalkRequest request = std::exchange(m_state.request, {});
        if (request.replaces && !request.next.node.empty()) {
            m_state.talk = request.next;
            m_runner.start(request.next.node);
        } else if (m_conversation.accepts(request.choice) && request.choice >= 0) {
            m_runner.resume(request.choice);
        }
        if (m_conversation.status == Status::Running)
            announce(m_runner.run());
    }

    void report(const Diagnostic& fault)
    {
        m_world.effects.push_back(
            {.kind = Effect::Kind::Fault,
             .text = fault.text(),
             .details = Value::Record{{"file", fault.file}, {"line", fault.line}, {"cause", fault.message}}});
    }

    void raise(EventKind kind, const std::string& subject, Value::Record fields)
    {
        fields.emplace_back("node", m_conversation.frames.empty() ? m_state.talk.node
                                                                  : m_conversation.frames.back().node);
        fields.emplace_back("entity", m_state.talk.entity);
        m_world.events.push_back({kind, subject, std::move(fields)});
    }

    void end()
    {
        m_conversation = {};
        raise(events::dialogueEnd, m_state.talk.node, {});
        m_state.talk = {};
        m_state.lastLine = {};
    }

    /// In the language that it is written in, since the state cannot depend on the player's.
    [[nodiscard]] std::string wordsOf(const std::string& source, const YarnText& text,
                                      std::size_t index) const
    {
        return plainTextOf(renderYarnText(source, text, m_conversation.words[index].values, "en"));
    }

    void announceLine()
    {
        const YarnText& text = currentStepOf(m_conversation, m_dialogues).text;
        const std::string speaker =
            text.speaker.empty() ? m_state.talk.speaker : wordsOf(text.speaker, text, 0);
        m_state.lastLine = m_conversation;
        raise(events::dialogueLine, speaker,
              {{"speaker", speaker.empty() ? Value() : speaker},
               {"text", wordsOf(text.text, text, 0)},
               {"tags", Value::List(text.tags.begin(), text.tags.end())}});
    }

    void announceChoices()
    {
        Value::List choices;
        for (const YarnBranch& branch : currentStepOf(m_conversation, m_dialogues).branches)
            choices.emplace_back(
                Value::Record{{"text", wordsOf(branch.text.text, branch.text, choices.size())},
                              {"enabled", m_conversation.words[choices.size()].enabled},
                              {"tags", Value::List(branch.text.tags.begin(), branch.text.tags.end())}});
        raise(events::dialogueChoices, m_conversation.frames.back().node, {{"choices", std::move(choices)}});
    }

    void announceCommand(const std::string& text)
    {
        std::vector words = wordsOfCommand(text);
        words.resize(std::max<std::size_t>(words.size(), 1));
        if (!m_world.hears(events::dialogueCommand, words.front()))
            m_world.warnOnce("no rule answers the command " + inQuotes(words.front()) + " of the dialogue " +
                             inQuotes(m_conversation.frames.back().node));
        raise(events::dialogueCommand, words.front(),
              {{"name", words.front()},
               {"arguments", Value::List(words.begin() + 1, words.end())},
               {"text", text}});
    }

    void announce(const Stop& stop)
    {
        m_state.serial += stop.kind == Stop::Kind::Line || stop.kind == Stop::Kind::Choices ? 1 : 0;
        if (stop.kind == Stop::Kind::Line)
            announceLine();
        else if (stop.kind == Stop::Kind::Choices)
            announceChoices();
        else if (stop.kind == Stop::Kind::Command)
            announceCommand(stop.value.text());
        else if (stop.kind == Stop::Kind::Wait)
            m_state.talk.waitTicks =
                std::llround(std::clamp(stop.value.number(), 0.0, longestTimer) * ticksPerSecond);
        else
            end();
    }

    World& m_world;
    const Dialogues& m_dialogues;
    DialogueState& m_state;
    Conversation& m_conversation;
    WorldDialogueHost m_host;
    DialogueRunner m_runner;
};

int talk(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Value speaker = takeValue(lua, 2);
    if (!speaker.isNothing() && !speaker.as<Entity>() && !speaker.as<std::string>())
        throw Error("the speaker must be an entity or a name, not " + speaker.describe());
    startTalk(world,
              {.node = takeText(lua, 1, "the node"), .entity = speaker.entity(), .speaker = speaker.text()});
    return 0;
}

int stopTalking(lua_State* lua)
{
    World& world = worldToChange(lua);
    world.undo.edit(world.state<DialogueState>().request) = {.replaces = true};
    return 0;
}

int advance(lua_State* lua)
{
    World& world = worldToChange(lua);
    auto& state = world.state<DialogueState>();
    const Conversation& conversation = state.talk.conversation;
    const lua_Integer choice = luaL_optinteger(lua, 1, 0);
    if (conversation.status == Conversation::Status::AtChoices && !conversation.accepts(choice))
        throw Error("the choice must be the number of an option that is enabled, from 1 to " +
                    std::to_string(conversation.words.size()));
    if (conversation.accepts(choice))
        world.undo.edit(state.request).choice = std::max<lua_Integer>(choice, 0);
    return 0;
}

int talking(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const auto& state = world.state<DialogueState>();
    const Talk& present = state.request.replaces ? state.request.next : state.talk;
    const bool offers = present.conversation.status == Conversation::Status::AtChoices;
    return answer(lua, present.node.empty() ? Value() : present.node) +
           answer(lua, offers ? static_cast<std::int64_t>(present.conversation.words.size()) : 0);
}

int visits(lua_State* lua)
{
    const World& world = worldToRead(lua);
    const Named<DialogueNode>& nodes = dialoguesOf(*world.game).nodes;
    const std::string& name = nodes[nodes.require(takeText(lua, 1, "the node"), "node")].name;
    return answer(lua, world.state<DialogueState>().memory.counts.entry(foldCase(name)).integer());
}

void publishDialogue(const World& world, Snapshot& snapshot)
{
    if (const auto& state = world.state<DialogueState>(); state.isTalking())
        snapshot.views.set<const DialogueState>(std::make_shared<DialogueState>(state));
}

} // namespace

void startTalk(World& world, Talk talk)
{
    const Named<DialogueNode>& nodes = dialoguesOf(*world.game).nodes;
    talk.node = nodes[nodes.require(talk.node, "node")].name;
    world.undo.edit(world.state<DialogueState>().request) = {true, std::move(talk)};
}

bool isTalking(const World& world)
{
    const auto& state = world.state<DialogueState>();
    return state.request.replaces ? !state.request.next.node.empty() : state.isTalking();
}

void runDialogue(World& world)
{
    auto& state = world.state<DialogueState>();
    if (!state.isTalking() && state.request.isEmpty())
        return;
    world.entities.forEach<Action>([&](Entity, const Action& action) {
        const auto choice = static_cast<std::int64_t>(std::clamp(action.x, 0.0, 1e9));
        if (action.kind == actions::advanceDialogue &&
            (action.y == 0 || action.y == static_cast<double>(state.serial)) &&
            state.talk.conversation.accepts(choice))
            state.request.choice = choice;
    });
    DialogueTurn(world).run();
}

const DialogueState* dialogueIn(const Snapshot& snapshot)
{
    return snapshot.views.find<const DialogueState>();
}

Feature dialogueFeature()
{
    using Names = ApiFunction::Names;
    return {
        .actions = {actions::advanceDialogue},
        .events = {events::dialogueLine, events::dialogueChoices, events::dialogueCommand,
                   events::dialogueEnd},
        .functions =
            {{"talk", guarded<talk>, "node:string speaker:Entity|string?", "",
              "Begins a [conversation](dialogue.md) in place of any other. Its events pass an entity on as "
              "`entity`; a name is the speaker of the lines that have none.",
              Names::Node},
             {"advance", guarded<advance>, "choice:integer?", "",
              "Goes on after a line, or with an option, from 1. Where no option is enabled, it takes none."},
             {"stopTalking", guarded<stopTalking>, "", "", "Ends the conversation."},
             {"talking", guarded<talking>, "", "string?, integer",
              "The node that the present conversation began at, or `nil`, and how many options it offers "
              "now."},
             {"visits", guarded<visits>, "node:string", "integer", "How often a node has been visited.",
              Names::Node}},
        .states = {{DialogueState::name,
                    [](const Game&) -> std::unique_ptr<FeatureState> {
                        return std::make_unique<DialogueState>();
                    }}},
        .hooks = {.checkCalls = checkDialogueCalls, .publish = publishDialogue}};
}

} // namespace lapidary
