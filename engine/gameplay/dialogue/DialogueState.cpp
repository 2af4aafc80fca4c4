#include "gameplay/dialogue/DialogueState.h"

#include "content/Reflect.h"
#include "core/HeapSize.h"

namespace lapidary {

namespace {

/// The keys of the steps that its frames stand at.
Value stepKeysOf(const Conversation& conversation, const Dialogues& dialogues)
{
    Value::List keys;
    for (const Conversation::Frame& frame : conversation.frames)
        keys.emplace_back(nodeOf(frame, dialogues)->steps[frame.step].key);
    return keys;
}

/// Moves a frame to the step with a key, or leaves it at one of that kind whose words have been edited.
bool findStep(Conversation::Frame& frame, const std::string& key, YarnStep::Kind kind,
              const Dialogues& dialogues)
{
    const YarnNode* node = nodeOf(frame, dialogues);
    if (!node)
        return false;
    frame.node = dialogues.nodes.find(frame.node)->name;
    const std::vector<YarnStep>& steps = node->steps;
    // A group of options has the key of its first, which may have moved down.
    const auto same = std::ranges::find_if(steps, [&](const YarnStep& step) {
        return step.kind == kind &&
               (step.key == key || std::ranges::any_of(step.branches, [&](const YarnBranch& branch) {
                    return '*' + branch.key == key;
                }));
    });
    frame.step = same == steps.end() ? frame.step : static_cast<int>(same - steps.begin());
    return frame.step >= 0 && frame.step < std::ssize(steps) && steps[frame.step].kind == kind;
}

/// A hash of the words that a conversation shows, and of their conditions.
Value wordingOf(const Conversation& conversation, const Dialogues& dialogues)
{
    if (conversation.frames.empty())
        return {};
    const YarnStep& step = currentStepOf(conversation, dialogues);
    Hasher hasher;
    hasher.add(Hasher::of(step.text.speaker, step.text.text));
    for (const YarnBranch& branch : step.branches)
        hasher.add(Hasher::of(branch.text.text, branch.condition.complexity()));
    return static_cast<std::int64_t>(hasher.result());
}

/// Returns false if the dialogues no longer have the place. Words that have changed are evaluated anew.
bool fitConversation(Conversation& conversation, const Value& keys, const Value& wording,
                     const Dialogues& dialogues)
{
    using Status = Conversation::Status;
    using Kind = YarnStep::Kind;
    if (conversation.status > Status::Waiting || conversation.frames.size() > DialogueRunner::maxDetours + 1)
        throw Error("the conversation is out of range");
    if (conversation.frames.empty() || conversation.status == Status::Over) {
        conversation = {conversation.status == Status::Over ? Status::Over : Status::Running};
        return true;
    }
    // Between ticks it waits at a line, at options or at a `wait`, or an earlier load has left it there.
    const std::string& lastKey = keys.at(conversation.frames.size() - 1).text();
    const bool isAtOptions = conversation.status == Status::AtChoices || lastKey.starts_with('*');
    const Kind last = isAtOptions                              ? Kind::Options
                      : conversation.status == Status::Waiting ? Kind::Wait
                                                               : Kind::Line;
    for (std::size_t index = 0; index < conversation.frames.size(); ++index) {
        if (!findStep(conversation.frames[index], keys.at(index).text(),
                      index + 1 == conversation.frames.size() ? last : Kind::Detour, dialogues))
            return false;
    }
    const YarnStep& step = currentStepOf(conversation, dialogues);
    const std::size_t count = last == Kind::Line ? 1 : step.branches.size();
    if (isAtOptions != (conversation.status == Status::AtChoices) ||
        (last != Kind::Wait &&
         (wordingOf(conversation, dialogues) != wording || conversation.words.size() != count)))
        conversation = {Status::Running, conversation.frames};
    return true;
}

Value mapOfEntries(const Value& record)
{
    return Value(Value::Record()).withKeys(record.record());
}

} // namespace

std::unique_ptr<FeatureState> DialogueState::clone() const
{
    return std::make_unique<DialogueState>(*this);
}

void DialogueState::assign(const FeatureState& other)
{
    *this = static_cast<const DialogueState&>(other);
}

std::uint64_t DialogueState::hash() const
{
    const bool isUnused = serial == 0 && !isTalking() && request.isEmpty() &&
                          memory.counts.size() + memory.variables.size() == 0;
    return isUnused ? 0 : Hasher::of(talk, request, memory.variables, memory.counts, lastLine, serial);
}

std::size_t DialogueState::heapBytes() const
{
    return sizeof(DialogueState) + heapOf(talk) + heapOf(lastLine);
}

std::vector<FeatureState::Group> DialogueState::groups(const Game& /*game*/) const
{
    return {{"talk", serial > 0 || isTalking() || !request.isEmpty() ? 1U : 0U},
            {"variables", memory.variables.size()},
            {"counts", memory.counts.size()}};
}

Value DialogueState::groupValue(const std::string& group, const Game& game) const
{
    if (group != "talk")
        return group == "variables" ? memory.variables : group == "counts" ? memory.counts : Value();
    const Dialogues& dialogues = dialoguesOf(game);
    return Value::Record{{"present", toValue(talk, game)},
                         {"keys", stepKeysOf(talk.conversation, dialogues)},
                         {"wording", wordingOf(talk.conversation, dialogues)},
                         {"lastLine", toValue(lastLine, game)},
                         {"lastKeys", stepKeysOf(lastLine, dialogues)},
                         {"lastWording", wordingOf(lastLine, dialogues)},
                         {"request", toValue(request, game)},
                         {"serial", serial}};
}

void DialogueState::load(const Value& stored, const Game& game, NameResolver& names,
                         std::vector<std::string>& notices)
{
    const Dialogues& dialogues = dialoguesOf(game);
    const Value& own = stored["talk"];
    memory = {mapOfEntries(stored["variables"]), mapOfEntries(stored["counts"])};
    serial = std::clamp<std::int64_t>(own["serial"].integer(), 0, static_cast<std::int64_t>(maxSafeInteger));
    fromValue(own["present"], talk, names);
    fromValue(own["lastLine"], lastLine, names);
    fromValue(own["request"], request, names);
    request.next.conversation = {};
    if (!fitConversation(lastLine, own["lastKeys"], own["lastWording"], dialogues) ||
        lastLine.status != Conversation::Status::AtLine)
        lastLine = {};
    if (fitConversation(talk.conversation, own["keys"], own["wording"], dialogues))
        return;
    notices.push_back("the dialogue " + inQuotes(talk.node) +
                      " has changed where it stood, so the conversation ends");
    talk.conversation = {Conversation::Status::Running};
}

Value withRenamedNodes(const Value& stored, const std::function<std::string(const std::string&)>& rename)
{
    const auto renamed = [&](const Value& owner) {
        return owner["node"].text().empty() ? owner : owner.with("node", rename(owner["node"].text()));
    };
    const auto renamedFrames = [&](const Value& conversation) {
        Value::List frames;
        std::ranges::transform(conversation["frames"].list(), std::back_inserter(frames), renamed);
        return conversation.with("frames", std::move(frames));
    };
    Value::Record counts = stored["counts"].record();
    for (auto& [key, count] : counts) {
        const std::size_t end = std::min(key.find_first_of(". "), key.size());
        key.replace(0, end, foldCase(rename(key.substr(0, end))));
    }
    const Value& talk = stored["talk"];
    const Value& present = talk["present"];
    return stored.with("counts", std::move(counts))
        .with("talk", talk.with("present",
                                renamed(present).with("conversation", renamedFrames(present["conversation"])))
                          .with("lastLine", renamedFrames(talk["lastLine"]))
                          .with("request", talk["request"].with("next", renamed(talk["request"]["next"]))));
}

} // namespace lapidary
