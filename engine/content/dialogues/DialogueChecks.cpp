#include "content/Game.h"
#include "content/Reading.h"
#include "content/dialogues/Dialogues.h"
#include "content/dialogues/YarnFunctions.h"

namespace lapidary {

namespace {

/// `Any` for one that a dialogue cannot hold.
YarnType yarnTypeOfVariable(const Variable& variable)
{
    return variable.kind == ValueType::Kind::Entity ? YarnType::Any : yarnTypeOf(variable.initial);
}

/// A literal, or a negative one.
std::optional<Value> constantOf(const YarnExpression& expression)
{
    if (expression.kind == YarnExpression::Kind::Literal)
        return expression.value;
    const bool isNegation = expression.name == "-" && expression.operands.size() == 1;
    return isNegation && expression.operands[0].value.as<double>()
               ? std::optional<Value>(-expression.operands[0].value.number())
               : std::nullopt;
}

/// Finds the types of the variables, from their declarations or else from their use, and checks each use.
class DialogueChecker {
public:
    DialogueChecker(const Game& game, Faults& faults, Dialogues& dialogues)
        : m_game(game), m_faults(faults), m_dialogues(dialogues), m_variables(dialogues.variables)
    {
    }

    void run(std::span<const YarnDeclaration> declarations)
    {
        constexpr int rounds = 4;
        for (const YarnDeclaration& declaration : declarations)
            attempt(declaration.file, declaration.line, [&] { declare(declaration); });
        m_declared.assign(m_variables.names().begin(), m_variables.names().end());
        m_declared.insert(m_declared.end(), m_game.variables.names().begin(), m_game.variables.names().end());
        // Each round may settle a type that another use has waited for. Only the last one reports.
        for (int round = 1; round <= rounds; ++round) {
            m_reports = round == rounds;
            for (const YarnDeclaration& declaration : declarations)
                attempt(declaration.file, declaration.line, [&] { checkFormula(declaration); });
            for (const DialogueNode& titled : m_dialogues.nodes)
                std::ranges::for_each(titled.members, std::bind_front(&DialogueChecker::checkNode, this));
        }
        for (const std::string& name : m_variables.names()) {
            DialogueVariable& variable = m_variables[variableNamed(name)];
            if (variable.initial.isNothing())
                variable.initial = variable.type == YarnType::Number ? Value(0.0)
                                   : variable.type == YarnType::Bool ? Value(false)
                                                                     : Value("");
        }
    }

private:
    using Kind = YarnExpression::Kind;

    template <typename Work>
    void attempt(const std::string& file, int line, Work work)
    {
        try {
            work();
        } catch (const Error& error) {
            if (m_reports)
                m_faults.add(file, line, error);
        }
    }

    /// The index of a variable, which it adds if it is new.
    std::size_t variableNamed(const std::string& name)
    {
        if (const std::optional known = m_variables.indexOf(name))
            return *known;
        const std::optional ofGame = m_game.variables.indexOf(name);
        const YarnType type = ofGame ? yarnTypeOfVariable(m_game.variables[*ofGame]) : YarnType::Any;
        if (ofGame && type == YarnType::Any)
            throw Error("the game's variable " + inQuotes(name) +
                        " is no flag, number or text; read it with a function of the rules");
        m_variables.add({name, type, ofGame});
        return m_variables.size() - 1;
    }

    void declare(const YarnDeclaration& declaration)
    {
        static const std::vector types = splitWords("bool number string");
        if (m_variables.find(declaration.name))
            throw Error(inQuotes('$' + declaration.name) + " is declared twice");
        DialogueVariable& variable = m_variables[variableNamed(declaration.name)];
        const std::optional constant = constantOf(declaration.value);
        if (!constant && variable.ofGame)
            throw Error(inQuotes('$' + declaration.name) +
                        " is a variable of the game, and cannot follow an expression");
        if (!constant)
            std::tie(variable.formula, variable.file, variable.line) =
                std::tie(declaration.value, declaration.file, declaration.line);
        variable.initial = constant.value_or(Value());
        if (declaration.type.empty()) {
            variable.type = variable.ofGame ? variable.type : yarnTypeOf(variable.initial);
            return;
        }
        const auto named = std::ranges::find(types, declaration.type);
        if (named == types.end())
            throw Error(noSuch("type", declaration.type, types));
        const auto type = static_cast<YarnType>(named - types.begin() + 1);
        requireYarnType(type, variable.type, "as in game.json, " + inQuotes('$' + declaration.name));
        variable.type = type;
    }

    void checkFormula(const YarnDeclaration& declaration)
    {
        const std::size_t index = variableNamed(declaration.name);
        assign(index, declaration.value);
        // Smart variables must not lead back to themselves.
        std::set<std::size_t> reached;
        std::vector<const YarnExpression*> due{&declaration.value};
        for (std::size_t next = 0; next < due.size(); ++next) {
            due[next]->forEach([&](const YarnExpression& part) {
                const std::optional other =
                    part.kind == Kind::Variable ? m_variables.indexOf(part.name) : std::nullopt;
                if (other && m_variables[*other].formula && reached.size() <= maxYarnDepth &&
                    reached.insert(*other).second)
                    due.push_back(&*m_variables[*other].formula);
            });
        }
        if (reached.contains(index))
            throw Error(inQuotes('$' + declaration.name) + " depends on itself");
    }

    void assign(std::size_t index, const YarnExpression& value)
    {
        const YarnType type =
            typeOf(value, m_variables[index].type, "the value of " + inQuotes('$' + m_variables[index].name));
        if (m_variables[index].type == YarnType::Any)
            m_variables[index].type = type;
    }

    /// Throws Error if it is known to be of another type than the one that is wanted.
    YarnType typeOf(const YarnExpression& expression, YarnType wanted, const std::string& what)
    {
        const YarnType type = expression.kind == Kind::Literal    ? yarnTypeOf(expression.value)
                              : expression.kind == Kind::Variable ? typeOfVariable(expression.name, wanted)
                              : expression.kind == Kind::Call     ? typeOfCall(expression)
                                                                  : typeOfOperation(expression, wanted);
        if (type != YarnType::Any)
            requireYarnType(type, wanted, what);
        return type;
    }

    YarnType typeOfVariable(const std::string& name, YarnType wanted)
    {
        DialogueVariable& variable = m_variables[variableNamed(name)];
        const bool isUnknown = !variable.ofGame && !variable.formula && variable.initial.isNothing() &&
                               !m_assigned.contains(foldCase(name));
        // Yarn lets a variable go undeclared. One that nothing sets, and that is nearly another, is a slip.
        if (const std::string near = m_reports && isUnknown ? suggestion(name, m_declared) : "";
            !near.empty())
            throw Error("nothing declares or sets " + inQuotes('$' + name) + near);
        if (m_reports && isUnknown && variable.type == YarnType::Any)
            throw Error("nothing declares or sets " + inQuotes('$' + name));
        if (variable.type == YarnType::Any && !variable.formula)
            variable.type = wanted;
        return variable.type;
    }

    YarnType typeOfCall(const YarnExpression& call)
    {
        const YarnFunction* function = findYarnFunction(call.name);
        if (function && function->parameters.size() != call.operands.size())
            throw Error(inQuotes(call.name) + " takes " + std::to_string(function->parameters.size()) +
                        (function->parameters.size() == 1 ? " value, not " : " values, not ") +
                        std::to_string(call.operands.size()));
        for (std::size_t index = 0; index < call.operands.size(); ++index)
            typeOf(call.operands[index], function ? function->parameters[index] : YarnType::Any,
                   "what " + inQuotes(call.name) + " is given");
        if (function && !function->call)
            checkNodeName(call.operands.front());
        return function ? function->result : YarnType::Any;
    }

    YarnType typeOfOperation(const YarnExpression& operation, YarnType wanted)
    {
        const std::string what = "each side of " + inQuotes(operation.name);
        YarnType type = operandTypeOf(operation.name);
        for (const YarnExpression& operand : operation.operands) {
            const YarnType own = typeOf(operand, type, what);
            type = type == YarnType::Any ? own : type;
        }
        type = type == YarnType::Any && operation.name == "+" && wanted != YarnType::Bool ? wanted : type;
        if (const YarnExpression& first = operation.operands.front(); first.kind == Kind::Variable)
            typeOf(first, type, what);
        return resultTypeOf(operation.name, type);
    }

    /// A title, which a dot and a subtitle may follow.
    void checkNodeName(const YarnExpression& name) const
    {
        if (name.kind != Kind::Literal)
            return;
        const std::string& text = name.value.text();
        const std::size_t dot = text.find('.');
        const DialogueNode& node = m_dialogues.nodes[m_dialogues.nodes.require(text.substr(0, dot), "node")];
        if (dot != std::string::npos &&
            std::ranges::count(node.members, text.substr(dot + 1), &YarnNode::subtitle) == 0)
            throw Error("no node " + inQuotes(node.name) + " has the subtitle " +
                        inQuotes(text.substr(dot + 1)));
    }

    void checkWords(const YarnText& text, const YarnCondition& condition)
    {
        if (condition.test)
            typeOf(*condition.test, YarnType::Bool, "a condition");
        for (const auto& entry : text.expressions)
            typeOf(entry.second, YarnType::Any, {});
    }

    void checkStep(const YarnStep& step)
    {
        using Step = YarnStep::Kind;
        checkWords(step.text, step.condition);
        if (const std::optional portrait = portraitTagOf(step.text); portrait && !portrait->empty())
            static_cast<void>(m_game.portraits.require(*portrait, "picture in assets/portraits called"));
        if (step.kind == Step::Set) {
            const std::size_t index = variableNamed(step.name);
            if (m_variables[index].formula)
                throw Error(inQuotes('$' + step.name) + " follows an expression, and cannot be set");
            if (step.value.operands.empty() || step.value.operands.front().name != step.name)
                m_assigned.insert(foldCase(step.name));
            assign(index, step.value);
        } else if (step.kind == Step::Jump || step.kind == Step::Detour) {
            typeOf(step.value, YarnType::String, "a node's title");
            if (step.value.kind == Kind::Literal)
                static_cast<void>(m_dialogues.nodes.require(step.value.value.text(), "node"));
        } else if (step.kind == Step::Call || step.kind == Step::Wait) {
            typeOf(step.value, step.kind == Step::Wait ? YarnType::Number : YarnType::Any,
                   "the time to wait");
        }
    }

    void checkNode(const YarnNode& node)
    {
        for (const YarnCondition& condition : node.when)
            attempt(node.file, node.line, [&] { checkWords({}, condition); });
        for (const YarnStep& step : node.steps) {
            attempt(node.file, step.line, [&] { checkStep(step); });
            for (const YarnBranch& branch : step.branches)
                attempt(node.file, branch.line, [&] { checkWords(branch.text, branch.condition); });
        }
    }

    const Game& m_game;
    Faults& m_faults;
    const Dialogues& m_dialogues;
    Named<DialogueVariable>& m_variables;
    bool m_reports = true;
    std::vector<std::string> m_declared;
    /// The folded names of those that are set from something other than themselves.
    std::set<std::string> m_assigned;
};

} // namespace

void checkDialogues(std::span<const YarnDeclaration> declarations, const Game& game, Faults& faults,
                    Dialogues& dialogues)
{
    DialogueChecker(game, faults, dialogues).run(declarations);
}

} // namespace lapidary
