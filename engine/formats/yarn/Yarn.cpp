#include "formats/yarn/Yarn.h"

#include "core/Error.h"
#include "core/Text.h"
#include "formats/yarn/YarnCompiler.h"

#include <climits>

namespace lapidary {

namespace {

/// Splits a file into nodes, each of headers, `---`, a body and `===`.
class YarnReader {
public:
    explicit YarnReader(const std::string& file) : m_name(file) {}

    void read(std::string_view line, int number)
    {
        try {
            if (line.size() > maxYarnLineBytes)
                throw Error("the line is longer than the limit of " + std::to_string(maxYarnLineBytes) +
                            " bytes");
            if (m_isInBody)
                readBody(line, number);
            else
                readHeader(withoutSpaces(line), number);
        } catch (const Error& error) {
            m_file.faults.push_back(errorAt(m_name, number, error.what(), Diagnostic::Code::Syntax));
        }
    }

    YarnFile finish(int lastLine)
    {
        if (m_node) {
            m_file.faults.push_back(errorAt(m_name, m_node->line,
                                            std::string("the node ") + inQuotes(m_node->title) +
                                                (m_isInBody ? R"( must end with a line "===")"
                                                            : R"( needs a line "---" after its headers)"),
                                            Diagnostic::Code::Syntax));
            endNode(lastLine);
        }
        return std::move(m_file);
    }

private:
    void readHeader(std::string_view line, int number)
    {
        if (line.empty() || line.starts_with("//") || (line.starts_with('#') && !m_node))
            return;
        YarnNode& node = m_node ? *m_node : m_node.emplace(YarnNode{{}, m_name, number});
        m_isInBody = line.starts_with("---");
        if (m_isInBody && node.title.empty())
            throw Error(R"(a node needs a header such as "title: Start")");
        if (m_isInBody)
            return;
        const std::string_view key = line.substr(0, lengthOfYarnName(line));
        const std::string_view rest = withoutSpaces(line.substr(key.size()));
        if (key.empty() || !rest.starts_with(':'))
            throw Error(R"(this is no header such as "title: Start"; what is said comes after a line "---")");
        const std::string_view value =
            withoutSpaces(rest.substr(0, findOutsideStrings(rest, "//", 0)).substr(1));
        if (key == "when")
            node.when.push_back(conditionOfHeader(value));
        else if (key == "tracking")
            node.countsVisits = value != "never";
        else if (key == "subtitle")
            node.subtitle = value;
        else if (key == "title")
            setTitle(node, value, number);
    }

    static YarnCondition conditionOfHeader(std::string_view text)
    {
        if (text == "always")
            return {};
        return text.substr(0, lengthOfYarnName(text)) == "once" ? parseYarnCondition(text)
                                                                : YarnCondition{parseYarnExpression(text)};
    }

    static void setTitle(YarnNode& node, std::string_view title, int line)
    {
        if (!node.title.empty())
            throw Error("the node " + inQuotes(node.title) + " has a title already");
        node.title = title;
        node.line = line;
        if (title.empty() || lengthOfYarnName(title) != title.size() ||
            (title.front() >= '0' && title.front() <= '9'))
            throw Error(
                "a title can have only letters, digits and underscores, and cannot begin with a digit");
    }

    void readBody(std::string_view line, int number)
    {
        if (withoutSpaces(line).starts_with("==="))
            return endNode(number);
        if (withoutSpaces(line) == "---")
            throw Error(R"(the node before this one must end with a line "===")");
        if (withoutSpaces(line).empty())
            m_blankLineIndent = std::min(m_blankLineIndent.value_or(INT_MAX), indentOfYarnLine(line));
        for (YarnStatement& statement : readYarnStatements(line)) {
            statement.line = number;
            statement.blankLineIndent = std::exchange(m_blankLineIndent, std::nullopt);
            m_statements.push_back(std::move(statement));
        }
    }

    void endNode(int line)
    {
        YarnNode node = *std::exchange(m_node, std::nullopt);
        m_isInBody = false;
        node.lastLine = line;
        compileYarnNode(std::exchange(m_statements, {}), node, m_file);
        if (!node.title.empty())
            m_file.nodes.push_back(std::move(node));
    }

    const std::string& m_name;
    YarnFile m_file;
    std::optional<YarnNode> m_node;
    bool m_isInBody = false;
    std::optional<int> m_blankLineIndent;
    std::vector<YarnStatement> m_statements;
};

} // namespace

void YarnNode::forEachExpression(const std::function<void(const YarnExpression&, int)>& visit) const
{
    const auto visitParts = [&](const YarnText& text, const YarnCondition& condition, int at) {
        if (condition.test)
            visit(*condition.test, at);
        for (const auto& entry : text.expressions)
            visit(entry.second, at);
    };
    for (const YarnCondition& condition : when)
        visitParts({}, condition, line);
    for (const YarnStep& step : steps) {
        visitParts(step.text, step.condition, step.line);
        visit(step.value, step.line);
        for (const YarnBranch& branch : step.branches)
            visitParts(branch.text, branch.condition, branch.line);
    }
}

YarnFile parseYarn(std::string_view text, const std::string& file)
{
    YarnReader reader(file);
    int number = 0;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        reader.read(line, ++number);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return reader.finish(number);
}

} // namespace lapidary
