#include "formats/yarn/YarnCompiler.h"

#include "core/Error.h"
#include "core/Hasher.h"
#include "core/Text.h"

namespace lapidary {

namespace {

/// `$name`, and what follows it.
std::pair<std::string, std::string_view> splitVariable(std::string_view text)
{
    const std::size_t length = text.starts_with('$') ? lengthOfYarnName(text.substr(1)) : 0;
    if (length == 0)
        throw Error("a variable must come first, as in <<set $gold to 5>>");
    return {std::string(text.substr(1, length)), withoutSpaces(text.substr(length + 1))};
}

/// What follows `=` or `to`.
std::string_view assignedText(std::string_view text)
{
    if (!text.starts_with('=') && text.substr(0, lengthOfYarnName(text)) != "to")
        throw Error(R"("=" or "to" must follow the variable)");
    return text.substr(text.starts_with('=') ? 1 : 2);
}

/// A name or a number as it stands, or an expression in braces.
YarnExpression operandOfCommand(std::string_view text, bool isNode)
{
    if (text.starts_with('{') && text.ends_with('}'))
        return parseYarnExpression(text.substr(1, text.size() - 2));
    if (!isNode)
        return parseYarnExpression(text);
    if (text.empty() || lengthOfYarnName(text) != text.size())
        throw Error("this needs the title of a node, or an expression in braces");
    return {.value = std::string(text)};
}

class YarnCompiler {
public:
    YarnCompiler(std::vector<YarnStatement> statements, YarnNode& node, YarnFile& file)
        : m_statements(std::move(statements)), m_node(node), m_steps(node.steps), m_file(file)
    {
    }

    void run()
    {
        for (block(-1, 0); m_next < m_statements.size(); block(-1, 0)) {
            const YarnStatement& stray = m_statements[m_next++];
            fault(stray.line, "this <<" + std::string(stray.keyword()) + ">> belongs to nothing before it");
        }
        add(Kind::Return, m_node.lastLine);
    }

private:
    using Kind = YarnStep::Kind;

    void fault(int line, const std::string& cause)
    {
        m_file.faults.push_back(errorAt(m_node.file, line, cause, Diagnostic::Code::Syntax));
    }

    /// Runs something that may throw Error, whose cause is then a fault of a line.
    template <typename Work>
    void attempt(int line, Work work)
    {
        try {
            work();
        } catch (const Error& error) {
            fault(line, error.what());
        }
    }

    std::size_t add(Kind kind, int line)
    {
        m_steps.push_back({kind, line});
        return m_steps.size() - 1;
    }

    std::string keyOf(const YarnText& text, std::string_view purpose)
    {
        constexpr std::size_t digits = 8;
        const auto tag =
            std::ranges::find_if(text.tags, [](const std::string& one) { return one.starts_with("line:"); });
        const std::string key =
            std::string(purpose) +
            (tag != text.tags.end() ? *tag : hashText(Hasher::of(text.speaker, text.text)).substr(0, digits));
        const int earlier = m_keys[key]++;
        return earlier == 0 ? key : key + '+' + std::to_string(earlier);
    }

    [[nodiscard]] std::string_view nextKeyword() const
    {
        return m_next < m_statements.size() ? m_statements[m_next].keyword() : "";
    }

    /// The statements that are indented further than `outer`, up to one that ends or divides a block.
    void block(int outer, int depth)
    {
        while (m_next < m_statements.size() && m_statements[m_next].indent > outer &&
               !isAmong(nextKeyword(), " elseif else endif endonce ")) {
            const YarnStatement& statement = m_statements[m_next];
            if (depth > maxYarnDepth) {
                fault(statement.line,
                      "this is nested deeper than the limit of " + std::to_string(maxYarnDepth));
                m_next = m_statements.size();
            } else if (statement.kind == YarnStatement::Kind::Line) {
                line(m_statements[m_next++]);
            } else if (statement.kind != YarnStatement::Kind::Command) {
                branches(outer, depth + 1);
            } else if (isAmong(statement.keyword(), " if once ")) {
                conditional(outer, depth + 1);
            } else {
                attempt(statement.line, [this] { command(m_statements[m_next++]); });
            }
        }
    }

    void say(const YarnStatement& statement)
    {
        YarnStep& step = m_steps[add(Kind::Line, statement.line)];
        step.text = statement.text;
        step.key = keyOf(statement.text, "");
    }

    void line(const YarnStatement& statement)
    {
        if (statement.condition.complexity() > 0) {
            YarnStep& test = m_steps[add(Kind::Test, statement.line)];
            test.condition = statement.condition;
            test.key = keyOf(statement.text, "?");
            test.target = m_steps.size() + 1;
        }
        say(statement);
    }

    /// Whether a blank line ends a group after one of its branches. One that is indented as the branch's body
    /// belongs to that.
    [[nodiscard]] bool isPartedFrom(const YarnStatement& branch) const
    {
        const std::optional blank = m_statements[m_next].blankLineIndent;
        return blank && (*blank <= branch.indent || &m_statements[m_next - 1] == &branch);
    }

    /// A group of options or of lines.
    void branches(int outer, int depth)
    {
        const YarnStatement& first = m_statements[m_next];
        const bool offers = first.kind == YarnStatement::Kind::Option;
        if (offers && m_next > 0 && m_statements[m_next - 1].kind == YarnStatement::Kind::Line &&
            !m_steps.empty() && m_steps.back().kind == Kind::Line)
            m_steps.back().text.tags.emplace_back("lastline");
        const std::size_t group = add(offers ? Kind::Options : Kind::Group, first.line);
        std::vector<std::size_t> exits;
        for (bool more = true; more;) {
            const YarnStatement& statement = m_statements[m_next++];
            m_steps[group].branches.push_back({statement.line, offers ? statement.text : YarnText(),
                                               statement.condition, keyOf(statement.text, ">"),
                                               m_steps.size()});
            if (!offers)
                say(statement);
            if (m_next < m_statements.size())
                block(std::max(statement.indent, m_statements[m_next].indent - 1), depth);
            exits.push_back(add(Kind::Goto, statement.line));
            more = m_next < m_statements.size() && m_statements[m_next].kind == first.kind &&
                   m_statements[m_next].indent > outer && !isPartedFrom(statement);
        }
        m_steps[group].key = '*' + m_steps[group].branches.front().key;
        exits.push_back(group);
        land(exits);
    }

    void land(std::span<const std::size_t> steps)
    {
        for (const std::size_t step : steps)
            m_steps[step].target = m_steps.size();
    }

    /// An `if` or a `once`, with its further clauses.
    void conditional(int outer, int depth)
    {
        const YarnStatement& first = m_statements[m_next];
        const std::string kind(first.keyword());
        std::vector<std::size_t> exits;
        for (bool more = true; more; more = kind == "if" && nextKeyword() == "elseif") {
            const YarnStatement& clause = m_statements[m_next++];
            const std::size_t test = add(Kind::Test, clause.line);
            attempt(clause.line, [&] {
                m_steps[test].condition =
                    parseYarnCondition((kind == "if" ? "if " : "once ") + std::string(clause.argument()));
            });
            m_steps[test].key = keyOf(m_statements[std::min(m_next, m_statements.size() - 1)].text, kind);
            block(outer, depth);
            exits.push_back(add(Kind::Goto, clause.line));
            land({&test, 1});
        }
        if (nextKeyword() == "else") {
            if (const YarnStatement& clause = m_statements[m_next++]; !clause.argument().empty())
                fault(clause.line, "<<else>> takes nothing; for a further condition, write <<elseif ...>>");
            block(outer, depth);
        }
        if (nextKeyword() == "end" + kind)
            ++m_next;
        else
            fault(first.line, "this <<" + kind + ">> lacks its <<end" + kind + ">>");
        land(exits);
    }

    void declare(const YarnStatement& statement)
    {
        const auto [name, rest] = splitVariable(statement.argument());
        auto [expression, type] = parseTypedYarnExpression(assignedText(rest));
        m_file.declarations.push_back(
            {name, m_node.file, statement.line, std::move(expression), lowerCase(type)});
    }

    static void readAssignment(std::string_view text, YarnStep& step)
    {
        const auto [name, rest] = splitVariable(text);
        step.name = name;
        if (rest.size() < 2 || rest[1] != '=' || rest.find_first_of("+-*/%") != 0) {
            step.value = parseYarnExpression(assignedText(rest));
            return;
        }
        step.value = {YarnExpression::Kind::Operator, {}, std::string(1, rest[0])};
        step.value.operands.push_back({YarnExpression::Kind::Variable, {}, name});
        step.value.operands.push_back(parseYarnExpression(rest.substr(2)));
    }

    void command(const YarnStatement& statement)
    {
        static const std::map<std::string_view, Kind> kinds{
            {"set", Kind::Set},       {"call", Kind::Call},     {"wait", Kind::Wait}, {"jump", Kind::Jump},
            {"detour", Kind::Detour}, {"return", Kind::Return}, {"stop", Kind::Stop}};
        const std::string_view keyword = statement.keyword();
        if (keyword == "declare")
            return declare(statement);
        if (isAmong(keyword, " enum case endenum local "))
            throw Error(keyword == "local" ? "Yarn's <<local>> is not supported"
                                           : "Yarn's enums are not supported; use strings");
        if (statement.text.text.empty())
            throw Error("the command is empty");
        if (keyword == "return" && !statement.argument().empty())
            throw Error("<<return>> takes nothing");

        // Only a bare <<stop>> is Yarn's.
        const bool isOwn = !kinds.contains(keyword) || (keyword == "stop" && !statement.argument().empty());
        YarnStep step{isOwn ? Kind::Command : kinds.at(keyword), statement.line, keyOf(statement.text, "!")};
        if (step.kind == Kind::Command)
            readYarnSubstitutions(step.text = statement.text);
        else if (step.kind == Kind::Set)
            readAssignment(statement.argument(), step);
        else if (step.kind < Kind::Return)
            step.value = operandOfCommand(statement.argument(), step.kind >= Kind::Jump);
        if (step.kind == Kind::Call && step.value.kind != YarnExpression::Kind::Call)
            throw Error("<<call>> needs a function, as in <<call heal(5)>>");
        m_steps.push_back(std::move(step));
    }

    std::vector<YarnStatement> m_statements;
    std::size_t m_next = 0;
    YarnNode& m_node;
    std::vector<YarnStep>& m_steps;
    YarnFile& m_file;
    /// How often each key has been given out.
    std::map<std::string, int> m_keys;
};

} // namespace

void compileYarnNode(std::vector<YarnStatement> statements, YarnNode& node, YarnFile& file)
{
    YarnCompiler(std::move(statements), node, file).run();
}

} // namespace lapidary
