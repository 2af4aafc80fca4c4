#pragma once

#include "content/dialogues/Dialogues.h"
#include "core/Field.h"

namespace lapidary {

/// What the dialogues remember from one conversation to the next. Each is a map.
struct DialogueMemory {
    /// Those that are not the game's, by their folded names.
    Value variables = Value::Record();
    /// How often a node has been visited, by `title` or `title.member`; and how often a step has been taken,
    /// by that, a space and its key.
    Value counts = Value::Record();
};

/// Where a conversation stands.
struct Conversation {
    enum class Status : std::uint8_t { Over, Running, AtLine, AtChoices, Waiting };

    /// A node that is being run. All but the last wait at a detour.
    struct Frame {
        std::string node;
        /// As `DialogueNode::idOf` gives it.
        std::string member = {};
        int step = 0;

        static constexpr auto fields()
        {
            return fieldList(Field{"node", &Frame::node}, Field{"member", &Frame::member},
                             Field{"step", &Frame::step});
        }
    };
    /// A line or an option as it was evaluated.
    struct Words {
        std::vector<Value> values = {};
        bool enabled = true;

        static constexpr auto fields()
        {
            return fieldList(Field{"values", &Words::values}, Field{"enabled", &Words::enabled});
        }
    };

    Status status = Status::Over;
    std::vector<Frame> frames = {};
    /// One for a line, or one for each option.
    std::vector<Words> words = {};

    /// Whether `choice`, from 1 or 0 for none, goes on from here.
    [[nodiscard]] bool accepts(std::int64_t choice) const;

    static constexpr auto fields()
    {
        return fieldList(Field{"status", &Conversation::status}, Field{"frames", &Conversation::frames},
                         Field{"words", &Conversation::words});
    }
};

/// Null if the dialogues lack it.
[[nodiscard]] const YarnNode* nodeOf(const Conversation::Frame& frame, const Dialogues& dialogues);
/// The step that a conversation which is not over stands at.
[[nodiscard]] const YarnStep& currentStepOf(const Conversation& conversation, const Dialogues& dialogues);

/// The game, as a conversation sees it. Its functions may throw Error.
class DialogueHost {
public:
    virtual ~DialogueHost() = default;

    [[nodiscard]] virtual Value gameVariable(std::size_t index) = 0;
    virtual void setGameVariable(std::size_t index, const Value& value) = 0;
    virtual Value call(const std::string& function, const Value::List& arguments) = 0;
    /// From 0 up to 1.
    virtual double chance() = 0;
};

/// Runs a conversation. Its arguments must outlive it. A failure throws Error with the file and the line.
class DialogueRunner {
public:
    static constexpr std::size_t maxDetours = 64;
    /// The steps and the parts of expressions that one runner may evaluate.
    static constexpr int maxWork = 100'000;

    /// Why `run` has returned.
    struct Stop {
        enum class Kind : std::uint8_t { Line, Choices, Command, Wait, End };

        Kind kind = Kind::End;
        /// A command's text, or the seconds to wait.
        Value value = {};
    };

    DialogueRunner(const Dialogues& dialogues, Conversation& conversation, DialogueMemory& memory,
                   DialogueHost& host)
        : m_dialogues(dialogues), m_conversation(conversation), m_memory(memory), m_host(host)
    {
    }

    /// Begins at a node, in place of any conversation. If that is a group of which none can run, the next
    /// `run` ends at once.
    void start(const std::string& node);
    /// Goes on after a line, a wait or a choice that it `accepts`.
    void resume(std::int64_t choice);
    /// Runs a conversation that is `Running`. It still is after a command.
    Stop run();

private:
    [[nodiscard]] Value evaluate(const YarnExpression& expression, int depth = 0);
    [[nodiscard]] Value evaluateCall(const std::string& name, const Value::List& arguments, int depth);
    [[nodiscard]] Value readVariable(const std::string& name, int depth);
    void setVariable(const std::string& name, const Value& value);
    [[nodiscard]] Value::List valuesOf(const YarnText& text);
    [[nodiscard]] bool holds(const YarnCondition& condition, const std::string& key, int depth = 0);
    [[nodiscard]] std::int64_t countOf(const std::string& key) const
    {
        return m_memory.counts.entry(key).integer();
    }
    void spend(int work);
    void count(const std::string& key);

    [[nodiscard]] std::optional<std::size_t> chooseMember(const DialogueNode& node, int depth);
    void enter(const std::string& node);
    void leave(std::size_t frames);
    /// Moves the last frame to the branch that fits best, or past them all.
    void chooseLine(const YarnStep& step);
    std::optional<Stop> perform(const YarnStep& step);

    const Dialogues& m_dialogues;
    Conversation& m_conversation;
    DialogueMemory& m_memory;
    DialogueHost& m_host;
    int m_work = 0;
};

} // namespace lapidary
