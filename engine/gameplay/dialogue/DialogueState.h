#pragma once

#include "content/dialogues/Conversation.h"
#include "sim/FeatureState.h"

namespace lapidary {

/// A conversation in a world, with what rules and players have asked of it.
struct Talk {
    Conversation conversation = {};
    /// The node that it began at, who is talked to, and the speaker of the lines that name none.
    std::string node = {};
    Entity entity = {};
    std::string speaker = {};
    /// The ticks that a `wait` has left.
    std::int64_t waitTicks = 0;

    static constexpr auto fields()
    {
        return fieldList(Field{"conversation", &Talk::conversation}, Field{"node", &Talk::node},
                         Field{"entity", &Talk::entity}, Field{"speaker", &Talk::speaker},
                         Field{"wait", &Talk::waitTicks});
    }
};

/// What rules and players ask for. It is carried out when the dialogue next has its turn.
struct TalkRequest {
    /// Whether the present conversation is to end, and `next` to begin if it has a node.
    bool replaces = false;
    Talk next = {};
    /// The choice to go on with, 0 for none, or negative.
    std::int64_t choice = -1;

    [[nodiscard]] bool isEmpty() const { return !replaces && choice < 0; }

    static constexpr auto fields()
    {
        return fieldList(Field{"replaces", &TalkRequest::replaces}, Field{"next", &TalkRequest::next},
                         Field{"choice", &TalkRequest::choice});
    }
};

class DialogueState final : public FeatureState {
public:
    static constexpr auto name = "dialogue";

    [[nodiscard]] bool isTalking() const { return talk.conversation.status != Conversation::Status::Over; }

    [[nodiscard]] std::unique_ptr<FeatureState> clone() const override;
    void assign(const FeatureState& other) override;
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::size_t heapBytes() const override;
    [[nodiscard]] std::vector<Group> groups(const Game& game) const override;
    [[nodiscard]] Value groupValue(const std::string& group, const Game& game) const override;
    /// A conversation goes on at the same line of a dialogue that has changed, or else ends.
    void load(const Value& stored, const Game& game, NameResolver& names,
              std::vector<std::string>& notices) override;

    Talk talk;
    TalkRequest request;
    DialogueMemory memory;
    /// The latest line of the conversation, which stays in view while its options are offered.
    Conversation lastLine;
    /// How many lines and sets of options there have been, so that a late press answers none that came after.
    std::int64_t serial = 0;
};

/// A stored DialogueState with other titles for its nodes.
[[nodiscard]] Value withRenamedNodes(const Value& stored,
                                     const std::function<std::string(const std::string&)>& rename);

} // namespace lapidary
