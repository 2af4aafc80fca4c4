#include "worldgen/DensityProgram.h"

#include "core/Text.h"

#include <charconv>
#include <map>
#include <numbers>

namespace lapidary {
namespace {

using DensityOp = DensityProgram::Op;

struct DensityFunction {
    std::string_view name;
    DensityOp op;
    std::size_t least;
    std::size_t most;
};

/// Those with `Constant` are made of several steps.
constexpr auto densityFunctions = std::to_array<DensityFunction>({{"noise2", DensityOp::Noise2, 2, 3},
                                                                  {"noise3", DensityOp::Noise3, 3, 4},
                                                                  {"math.abs", DensityOp::Abs, 1, 1},
                                                                  {"math.min", DensityOp::Min, 1, 16},
                                                                  {"math.max", DensityOp::Max, 1, 16},
                                                                  {"math.floor", DensityOp::Floor, 1, 1},
                                                                  {"math.sqrt", DensityOp::Sqrt, 1, 1},
                                                                  {"math.sin", DensityOp::Sin, 1, 1},
                                                                  {"math.exp", DensityOp::Exp, 1, 1},
                                                                  {"math.log", DensityOp::Log, 1, 1},
                                                                  {"math.atan", DensityOp::Atan, 1, 2},
                                                                  {"math.cos", DensityOp::Constant, 1, 1},
                                                                  {"math.tan", DensityOp::Constant, 1, 1},
                                                                  {"math.ceil", DensityOp::Constant, 1, 1}});

/// A recursive-descent parser of Lua's arithmetic, with Lua's precedence.
class DensityCompiler {
public:
    explicit DensityCompiler(std::string_view source) : m_source(source) {}

    DensityProgram compile()
    {
        if (m_source.size() > DensityProgram::maxBytes)
            fail(0, "it is longer than the limit of " + std::to_string(DensityProgram::maxBytes) + " bytes");
        m_names = {{"x", add(DensityOp::X)},
                   {"y", add(DensityOp::Y)},
                   {"z", add(DensityOp::Z)},
                   {"height", add(DensityOp::Height)},
                   {"math.pi", constant(std::numbers::pi)}};
        while (take("local")) {
            const std::string name = takeName();
            if (name.empty() || !take("="))
                fail(m_at, R"(a name and "=" must follow "local")");
            const Term value = either();
            m_names.insert_or_assign(name, value);
            take(";");
        }
        take("return");
        const std::size_t start = skipSpace();
        m_program.result = number(either(), start);
        if (skipSpace() < m_source.size())
            fail(m_at, "the expression should end before " + inQuotes(restOfLine()));
        return std::move(m_program);
    }

private:
    struct Term {
        std::size_t step = 0;
        bool mayBeFalse = false;
    };

    [[noreturn]] void fail(std::size_t at, const std::string& cause) const
    {
        const std::string_view before = m_source.substr(0, at);
        throw DensityError(cause, 1 + static_cast<int>(std::ranges::count(before, '\n')),
                           static_cast<int>(at - before.rfind('\n')));
    }

    [[nodiscard]] std::string restOfLine() const
    {
        return std::string(cutText(m_source.substr(m_at, m_source.find('\n', m_at) - m_at), 24));
    }

    std::size_t skipSpace()
    {
        for (;; m_at = m_source.find('\n', m_at)) {
            m_at = std::min(m_source.find_first_not_of(" \t\r\n", m_at), m_source.size());
            if (!m_source.substr(m_at).starts_with("--"))
                return m_at;
        }
    }

    std::string takeName()
    {
        const std::size_t start = skipSpace();
        while (m_at < m_source.size() &&
               (isNameLetter(m_source[m_at]) || (m_at > start && m_source[m_at] == '.')))
            ++m_at;
        return std::string(m_source.substr(start, m_at - start));
    }

    bool take(std::string_view token)
    {
        const std::string_view rest = m_source.substr(skipSpace());
        if (!rest.starts_with(token) ||
            (isNameLetter(token.front()) && rest.size() > token.size() && isNameLetter(rest[token.size()])))
            return false;
        m_at += token.size();
        return true;
    }

    Term add(DensityOp op, std::vector<std::size_t> inputs = {}, double value = 0)
    {
        if (m_program.steps.size() == DensityProgram::maxSteps)
            fail(m_at, "it has more than the limit of " + std::to_string(DensityProgram::maxSteps) +
                           " numbers and operations");
        const bool hasDepth = op == DensityOp::Y || std::ranges::any_of(inputs, [this](std::size_t input) {
                                  return m_program.steps[input].hasDepth;
                              });
        m_program.steps.push_back({op, std::move(inputs), value, hasDepth});
        return {m_program.steps.size() - 1};
    }

    Term constant(double value) { return add(DensityOp::Constant, {}, value); }

    [[nodiscard]] std::size_t number(Term term, std::size_t at) const
    {
        if (term.mayBeFalse)
            fail(
                at,
                R"(a number is needed here, and this may be true or false; write it as in "y < 40 and 1 or -1")");
        return term.step;
    }

    Term apply(DensityOp op, Term a, Term b) { return add(op, {number(a, m_at), number(b, m_at)}); }

    Term either()
    {
        Term left = both();
        while (take("or")) {
            const Term right = both();
            left = {add(DensityOp::Or, {left.step, right.step}).step, left.mayBeFalse && right.mayBeFalse};
        }
        return left;
    }

    Term both()
    {
        Term left = comparison();
        while (take("and")) {
            const Term right = comparison();
            left = {add(DensityOp::And, {left.step, right.step}).step, left.mayBeFalse || right.mayBeFalse};
        }
        return left;
    }

    Term comparison()
    {
        const Term left = sum();
        for (const std::string_view symbol : {"<=", ">=", "==", "~=", "<", ">"}) {
            if (!take(symbol))
                continue;
            const Term right = sum();
            const DensityOp order = symbol.size() == 1 ? DensityOp::Less : DensityOp::LessOrEqual;
            const Term test = symbol[0] == '<'   ? apply(order, left, right)
                              : symbol[0] == '>' ? apply(order, right, left)
                                                 : apply(DensityOp::Equal, left, right);
            return {symbol == "~=" ? add(DensityOp::Not, {test.step}).step : test.step, true};
        }
        return left;
    }

    Term sum()
    {
        for (Term left = product();;) {
            if (take("+"))
                left = apply(DensityOp::Add, left, product());
            else if (take("-"))
                left = apply(DensityOp::Subtract, left, product());
            else
                return left;
        }
    }

    Term product()
    {
        for (Term left = unary();;) {
            if (take("*"))
                left = apply(DensityOp::Multiply, left, unary());
            else if (take("//"))
                left = add(DensityOp::Floor, {apply(DensityOp::Divide, left, unary()).step});
            else if (take("/"))
                left = apply(DensityOp::Divide, left, unary());
            else if (take("%"))
                left = apply(DensityOp::Modulo, left, unary());
            else
                return left;
        }
    }

    Term negated(Term term) { return apply(DensityOp::Multiply, term, constant(-1)); }

    Term unary()
    {
        constexpr int deepest = 64;
        if (m_depth++ > deepest)
            fail(m_at, "it is nested deeper than the limit of " + std::to_string(deepest));
        Term term;
        if (take("-")) {
            term = negated(unary());
        } else if (take("not")) {
            term = {add(DensityOp::Not, {unary().step}).step, true};
        } else {
            term = primary();
            term = take("^") ? apply(DensityOp::Power, term, unary()) : term;
        }
        --m_depth;
        return term;
    }

    void close(std::size_t opened)
    {
        if (!take(")"))
            fail(m_at < m_source.size() ? m_at : opened,
                 m_at < m_source.size() ? R"-(")" is missing before )-" + inQuotes(restOfLine())
                                        : "this bracket is never closed");
    }

    Term primary()
    {
        const std::size_t start = skipSpace();
        if (take("(")) {
            const Term inner = either();
            close(start);
            return inner;
        }
        if (const std::string_view rest = m_source.substr(start); rest.find_first_of("0123456789.") == 0) {
            double value = 0;
            const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
            if (error != std::errc())
                fail(start, inQuotes(restOfLine()) + " is no number");
            m_at += static_cast<std::size_t>(end - rest.data());
            return constant(value);
        }
        const std::string name = takeName();
        if (name.empty())
            fail(start, start < m_source.size()
                            ? "a number or a name is missing before " + inQuotes(restOfLine())
                            : "a number or a name is missing at the end");
        if (const auto known = m_names.find(name); known != m_names.end())
            return known->second;
        if (const auto* function = std::ranges::find(densityFunctions, name, &DensityFunction::name);
            function != densityFunctions.end())
            return call(*function, start);
        std::vector<std::string> names;
        for (const auto& known : m_names)
            names.push_back(known.first);
        for (const DensityFunction& function : densityFunctions)
            names.emplace_back(function.name);
        fail(start, noSuch("value or function", name, names));
    }

    Term call(const DensityFunction& function, std::size_t start)
    {
        std::vector<std::size_t> inputs;
        if (const std::size_t opened = skipSpace(); take("(")) {
            for (bool more = !m_source.substr(skipSpace()).starts_with(')'); more; more = take(",")) {
                const std::size_t at = skipSpace();
                inputs.push_back(number(either(), at));
            }
            close(opened);
        }
        if (inputs.size() < function.least || inputs.size() > function.most)
            fail(start, std::string(function.name) + " takes " + std::to_string(function.least) +
                            (function.least == function.most ? "" : " to " + std::to_string(function.most)) +
                            (function.most == 1 ? " number" : " numbers") + " in brackets, not " +
                            std::to_string(inputs.size()));
        Term value{inputs.front()};
        switch (function.op) {
        case DensityOp::Noise2:
        case DensityOp::Noise3:
            return noise(function, std::move(inputs), start);
        case DensityOp::Min:
        case DensityOp::Max:
            for (const std::size_t other : std::span(inputs).subspan(1))
                value = apply(function.op, value, {other});
            return value;
        case DensityOp::Atan:
            return apply(function.op, value, inputs.size() == 2 ? Term{inputs.back()} : constant(1));
        case DensityOp::Constant:
            return composite(function.name, value);
        default:
            return add(function.op, std::move(inputs));
        }
    }

    Term composite(std::string_view name, Term value)
    {
        if (name == "math.ceil")
            return negated(add(DensityOp::Floor, {negated(value).step}));
        const Term cosine =
            add(DensityOp::Sin, {apply(DensityOp::Add, value, constant(std::numbers::pi / 2)).step});
        return name == "math.cos" ? cosine
                                  : apply(DensityOp::Divide, add(DensityOp::Sin, {value.step}), cosine);
    }

    Term noise(const DensityFunction& function, std::vector<std::size_t> inputs, std::size_t start)
    {
        constexpr double mostOctaves = 8;
        double octaves = 1;
        if (inputs.size() == function.most) {
            const DensityProgram::Step& given = m_program.steps[inputs.back()];
            octaves = given.op == DensityOp::Constant ? given.number : 0;
            inputs.pop_back();
        }
        if (octaves < 1 || octaves > mostOctaves || octaves != std::floor(octaves))
            fail(start, "the octaves of " + std::string(function.name) +
                            " must be a whole number from 1 to 8, written out");
        m_octaves += static_cast<int>(octaves);
        if (m_octaves > DensityProgram::maxOctaves)
            fail(start, "its noises have more than the limit of " +
                            std::to_string(DensityProgram::maxOctaves) + " octaves");
        return add(function.op, std::move(inputs), octaves);
    }

    std::string_view m_source;
    std::size_t m_at = 0;
    int m_depth = 0;
    int m_octaves = 0;
    std::map<std::string, Term> m_names;
    DensityProgram m_program;
};

} // namespace

DensityProgram DensityProgram::compile(std::string_view source)
{
    return DensityCompiler(source).compile();
}

} // namespace lapidary
