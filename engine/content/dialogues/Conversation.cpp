#include "content/dialogues/Conversation.h"

#include "content/dialogues/YarnFunctions.h"

namespace lapidary {

namespace {

std::string visitKeyOf(const std::string& node, const std::string& member)
{
    return member.empty() ? foldCase(node) : foldCase(node) + '.' + member;
}

std::string stepKeyOf(const Conversation::Frame& frame, const std::string& key)
{
    return visitKeyOf(frame.node, frame.member) + ' ' + key;
}

/// Of several lines or nodes that can run, the one that has been seen least wins, then the one with the most
/// conditions, and then the first.
class SaliencyChoice {
public:
    void offer(std::size_t index, std::int64_t views, int complexity)
    {
        if (const std::pair rank(views, -complexity); !best || rank < m_rank)
            std::tie(best, m_rank) = std::pair(index, rank);
    }

    std::optional<std::size_t> best;

private:
    std::pair<std::int64_t, int> m_rank;
};

} // namespace

bool Conversation::accepts(std::int64_t choice) const
{
    if (status != Status::AtChoices)
        return status == Status::AtLine;
    return choice == 0 ? std::ranges::none_of(words, &Words::enabled)
                       : choice > 0 && choice <= std::ssize(words) && words[choice - 1].enabled;
}

const YarnNode* nodeOf(const Conversation::Frame& frame, const Dialogues& dialogues)
{
    const DialogueNode* titled = dialogues.nodes.find(frame.node);
    for (std::size_t member = 0; titled && member < titled->members.size(); ++member) {
        if (titled->idOf(member) == frame.member)
            return &titled->members[member];
    }
    return nullptr;
}

const YarnStep& currentStepOf(const Conversation& conversation, const Dialogues& dialogues)
{
    return nodeOf(conversation.frames.back(), dialogues)->steps[conversation.frames.back().step];
}

void DialogueRunner::spend(int work)
{
    if ((m_work += work) > maxWork)
        throw Error("the conversation runs in a circle: it does more than the limit of " +
                    std::to_string(maxWork) + " steps without waiting for the player");
}

void DialogueRunner::count(const std::string& key)
{
    m_memory.counts = m_memory.counts.withKeys({{key, countOf(key) + 1}});
}

Value DialogueRunner::readVariable(const std::string& name, int depth)
{
    const DialogueVariable& variable = m_dialogues.variables[m_dialogues.variables.require(name, "variable")];
    if (variable.formula)
        return evaluate(*variable.formula, depth + 1);
    const Value value =
        variable.ofGame ? m_host.gameVariable(*variable.ofGame) : m_memory.variables.entry(foldCase(name));
    // An update may have given it another type.
    const bool fits =
        !value.isNothing() && (variable.type == YarnType::Any || yarnTypeOf(value) == variable.type);
    return !fits ? variable.initial : value.as<std::int64_t>() ? value.number() : value;
}

void DialogueRunner::setVariable(const std::string& name, const Value& value)
{
    const DialogueVariable& variable = m_dialogues.variables[m_dialogues.variables.require(name, "variable")];
    requireYarnType(yarnTypeOf(value), variable.type, "the value of " + inQuotes('$' + name));
    if (variable.ofGame)
        m_host.setGameVariable(*variable.ofGame, value);
    else
        m_memory.variables = m_memory.variables.withKeys({{foldCase(name), value}});
}

Value DialogueRunner::evaluateCall(const std::string& name, const Value::List& arguments, int depth)
{
    const YarnFunction* function = findYarnFunction(name);
    if (!function) {
        Value::List given = arguments;
        // Lua writes a whole double as 3.0.
        for (Value& value : given) {
            if (value.as<double>() && value.number() == std::trunc(value.number()) &&
                std::abs(value.number()) <= maxSafeInteger)
                value = static_cast<std::int64_t>(value.number());
        }
        const Value result = m_host.call(name, given);
        // As in Lua, nil is false and an entity or a table is true.
        return yarnTypeOf(result) == YarnType::Any ? Value(!result.isNothing())
               : result.as<std::int64_t>()         ? result.number()
                                                   : result;
    }
    if (arguments.size() != function->parameters.size())
        throw Error(inQuotes(name) + " is given the wrong number of values");
    for (std::size_t index = 0; index < arguments.size(); ++index)
        requireYarnType(yarnTypeOf(arguments[index]), function->parameters[index],
                        "what " + inQuotes(name) + " is given");
    if (function->call)
        return function->call(arguments, [this] { return m_host.chance(); });

    const std::string& title = arguments.front().text();
    if (name == "has_any_content") {
        const DialogueNode* node = m_dialogues.nodes.find(title);
        return node != nullptr && chooseMember(*node, depth + 1).has_value();
    }
    const std::size_t dot = std::min(title.find('.'), title.size());
    const std::int64_t visits =
        countOf(visitKeyOf(title.substr(0, dot), title.substr(std::min(dot + 1, title.size()))));
    return name == "visited" ? Value(visits > 0) : Value(static_cast<double>(visits));
}

Value DialogueRunner::evaluate(const YarnExpression& expression, int depth)
{
    using Kind = YarnExpression::Kind;
    spend(1);
    if (depth > 4 * maxYarnDepth)
        throw Error("this expression does not come to an end");
    if (expression.kind == Kind::Literal || expression.kind == Kind::Variable)
        return expression.kind == Kind::Literal ? expression.value : readVariable(expression.name, depth);
    Value::List operands;
    for (const YarnExpression& operand : expression.operands)
        operands.push_back(evaluate(operand, depth + 1));
    return expression.kind == Kind::Call ? evaluateCall(expression.name, operands, depth)
                                         : applyYarnOperator(expression.name, operands);
}

Value::List DialogueRunner::valuesOf(const YarnText& text)
{
    Value::List values;
    for (const auto& entry : text.expressions)
        values.push_back(evaluate(entry.second));
    return values;
}

bool DialogueRunner::holds(const YarnCondition& condition, const std::string& key, int depth)
{
    if (condition.isOnce && countOf(key) > 0)
        return false;
    const Value result = condition.test ? evaluate(*condition.test, depth) : true;
    requireYarnType(yarnTypeOf(result), YarnType::Bool, "a condition");
    return result.flag();
}

std::optional<std::size_t> DialogueRunner::chooseMember(const DialogueNode& node, int depth)
{
    SaliencyChoice choice;
    for (std::size_t member = 0; member < node.members.size(); ++member) {
        const std::string key = stepKeyOf({node.name, node.idOf(member)}, "chosen");
        int complexity = 0;
        const auto isMet = [&](const YarnCondition& condition) {
            complexity += condition.complexity();
            return holds(condition, key, depth);
        };
        if (std::ranges::all_of(node.members[member].when, isMet))
            choice.offer(member, countOf(key), complexity);
    }
    return choice.best;
}

void DialogueRunner::enter(const std::string& node)
{
    const DialogueNode& titled = m_dialogues.nodes[m_dialogues.nodes.require(node, "node")];
    if (m_conversation.frames.size() > maxDetours)
        throw Error("more than the limit of " + std::to_string(maxDetours) + " detours have yet to return");
    if (const std::optional member = chooseMember(titled, 0)) {
        m_conversation.frames.push_back({titled.name, titled.idOf(*member)});
        if (titled.isGroup())
            count(stepKeyOf(m_conversation.frames.back(), "chosen"));
    } else if (!m_conversation.frames.empty()) {
        ++m_conversation.frames.back().step;
    }
}

void DialogueRunner::leave(std::size_t frames)
{
    for (; frames > 0; --frames) {
        const Conversation::Frame frame = m_conversation.frames.back();
        m_conversation.frames.pop_back();
        if (!nodeOf(frame, m_dialogues)->countsVisits)
            continue;
        count(visitKeyOf(frame.node, {}));
        if (!frame.member.empty())
            count(visitKeyOf(frame.node, frame.member));
    }
}

void DialogueRunner::chooseLine(const YarnStep& step)
{
    Conversation::Frame& frame = m_conversation.frames.back();
    SaliencyChoice choice;
    for (std::size_t index = 0; index < step.branches.size(); ++index) {
        const YarnBranch& branch = step.branches[index];
        if (const std::string key = stepKeyOf(frame, branch.key); holds(branch.condition, key))
            choice.offer(index, countOf(key), branch.condition.complexity());
    }
    if (choice.best)
        count(stepKeyOf(frame, step.branches[*choice.best].key));
    frame.step = static_cast<int>(choice.best ? step.branches[*choice.best].target : step.target);
}

std::optional<DialogueRunner::Stop> DialogueRunner::perform(const YarnStep& step)
{
    using Kind = YarnStep::Kind;
    using Status = Conversation::Status;
    std::vector<Conversation::Frame>& frames = m_conversation.frames;
    switch (step.kind) {
    case Kind::Line:
        m_conversation.words = {{valuesOf(step.text)}};
        m_conversation.status = Status::AtLine;
        return Stop{Stop::Kind::Line};
    case Kind::Options:
        for (const YarnBranch& branch : step.branches)
            m_conversation.words.push_back(
                {valuesOf(branch.text), holds(branch.condition, stepKeyOf(frames.back(), branch.key))});
        m_conversation.status = Status::AtChoices;
        return Stop{Stop::Kind::Choices};
    case Kind::Group:
        chooseLine(step);
        break;
    case Kind::Test:
    case Kind::Goto: {
        const bool passes =
            step.kind == Kind::Test && holds(step.condition, stepKeyOf(frames.back(), step.key));
        if (passes && step.condition.isOnce)
            count(stepKeyOf(frames.back(), step.key));
        frames.back().step = passes ? frames.back().step + 1 : static_cast<int>(step.target);
        break;
    }
    case Kind::Command:
        ++frames.back().step;
        return Stop{Stop::Kind::Command, renderYarnCommand(step.text, valuesOf(step.text))};
    case Kind::Set:
    case Kind::Call:
        if (const Value value = evaluate(step.value); step.kind == Kind::Set)
            setVariable(step.name, value);
        ++frames.back().step;
        break;
    case Kind::Wait: {
        const Value seconds = evaluate(step.value);
        requireYarnType(yarnTypeOf(seconds), YarnType::Number, "the time to wait");
        m_conversation.status = Status::Waiting;
        return Stop{Stop::Kind::Wait, seconds};
    }
    case Kind::Jump:
    case Kind::Detour: {
        const std::string node = yarnText(evaluate(step.value));
        leave(step.kind == Kind::Jump ? frames.size() : 0);
        enter(node);
        break;
    }
    case Kind::Return:
    case Kind::Stop:
        leave(step.kind == Kind::Stop ? frames.size() : 1);
        if (!frames.empty())
            ++frames.back().step;
        break;
    }
    return std::nullopt;
}

void DialogueRunner::start(const std::string& node)
{
    const YarnNode& first = m_dialogues.nodes[m_dialogues.nodes.require(node, "node")].members.front();
    m_conversation = {Conversation::Status::Running};
    try {
        enter(node);
    } catch (const Error& error) {
        throw Error(first.file, first.line, error.what());
    }
}

void DialogueRunner::resume(std::int64_t choice)
{
    const YarnStep& step = currentStepOf(m_conversation, m_dialogues);
    Conversation::Frame& frame = m_conversation.frames.back();
    const YarnBranch* chosen =
        step.kind == YarnStep::Kind::Options && choice > 0 ? &step.branches[choice - 1] : nullptr;
    if (chosen && chosen->condition.isOnce)
        count(stepKeyOf(frame, chosen->key));
    frame.step = step.kind != YarnStep::Kind::Options
                     ? frame.step + 1
                     : static_cast<int>(chosen ? chosen->target : step.target);
    m_conversation.status = Conversation::Status::Running;
    m_conversation.words.clear();
}

DialogueRunner::Stop DialogueRunner::run()
{
    constexpr int workOfStep = 10;
    while (!m_conversation.frames.empty()) {
        const YarnNode& node = *nodeOf(m_conversation.frames.back(), m_dialogues);
        const YarnStep& step = node.steps[m_conversation.frames.back().step];
        try {
            spend(workOfStep);
            if (std::optional stop = perform(step))
                return std::move(*stop);
        } catch (const Error& error) {
            throw Error(node.file, step.line, error.what());
        }
    }
    m_conversation = {};
    return {};
}

} // namespace lapidary
