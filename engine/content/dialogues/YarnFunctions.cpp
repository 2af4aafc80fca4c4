#include "content/dialogues/YarnFunctions.h"

#include "content/ValueType.h"
#include "tiles/TiledNode.h"

#include <charconv>

namespace lapidary {

namespace {

using Chance = std::function<double()>;
using YarnArguments = Value::List;

Value roundToPlaces(const YarnArguments& given, const Chance& /*chance*/)
{
    double scale = 1;
    for (int place = 0; place < std::min(given[1].number(), 15.0); ++place)
        scale *= 10;
    return std::nearbyint(given[0].number() * scale) / scale;
}

Value toYarnNumber(const YarnArguments& given, const Chance& /*chance*/)
{
    if (!given[0].as<std::string>())
        return given[0].flag() ? 1.0 : given[0].number();
    if (const std::optional number = parseNumber(withoutSpaces(given[0].text())))
        return *number;
    throw Error(inQuotes(given[0].text()) + " is not a number");
}

Value toYarnBool(const YarnArguments& given, const Chance& /*chance*/)
{
    if (!given[0].as<std::string>())
        return given[0].flag() || given[0].number() != 0;
    if (!isAmong(lowerCase(given[0].text()), " true false "))
        throw Error(inQuotes(given[0].text()) + " is neither true nor false");
    return sameName(given[0].text(), "true");
}

Value toYarnString(const YarnArguments& given, const Chance& /*chance*/)
{
    return yarnText(given[0]);
}

/// The number that the nearest `float` is written as.
double inSinglePrecision(double number)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), static_cast<float>(number)).ptr;
    std::from_chars(text.data(), end, number);
    return number;
}

/// Fractions have Yarn Spinner's single precision, so that 0.1 + 0.2 is 0.3. Whole numbers stay exact.
Value applyArithmetic(char symbol, double a, double b)
{
    if ((symbol == '/' && b == 0) || (symbol == '%' && std::nearbyint(b) == 0))
        throw Error("this divides by zero");
    const auto apply = [symbol](auto x, auto y) {
        return symbol == '+'   ? x + y
               : symbol == '-' ? x - y
               : symbol == '*' ? x * y
               : symbol == '/' ? x / y
                               : std::fmod(std::nearbyint(x), std::nearbyint(y));
    };
    const double result = apply(a, b);
    if (!(std::max({std::abs(a), std::abs(b), std::abs(result)}) <= 1e38))
        throw Error("the number is too large");
    if (result == std::trunc(result))
        return result;
    const float single = apply(static_cast<float>(a), static_cast<float>(b));
    return std::isfinite(single) ? inSinglePrecision(single) : result;
}

} // namespace

std::span<const YarnFunction> yarnFunctions()
{
    using enum YarnType;
    static const std::vector<YarnFunction> all{
        {"visited", {String}, Bool, "Whether a node has been run to its end or left."},
        {"visited_count", {String}, Number, "How often it has."},
        {"has_any_content", {String}, Bool, "Whether a node, or any of a group, can run now."},
        {"random",
         {},
         Number,
         "From 0 up to 1.",
         [](const YarnArguments&, const Chance& chance) -> Value { return chance(); }},
        {"random_range",
         {Number, Number},
         Number,
         "A whole number between two, both included.",
         [](const YarnArguments& given, const Chance& chance) -> Value {
             const double low = std::trunc(given[0].number());
             return low + std::floor(chance() * (std::trunc(given[1].number()) - low + 1));
         }},
        {"random_range_float",
         {Number, Number},
         Number,
         "Any number between two.",
         [](const YarnArguments& given, const Chance& chance) -> Value {
             return given[0].number() + chance() * (given[1].number() - given[0].number());
         }},
        {"dice",
         {Number},
         Number,
         "A whole number from 1 to so many sides.",
         [](const YarnArguments& given, const Chance& chance) -> Value {
             return 1 + std::floor(chance() * std::trunc(given[0].number()));
         }},
        {"min",
         {Number, Number},
         Number,
         "The lesser.",
         [](const YarnArguments& given, const Chance&) -> Value {
             return std::min(given[0].number(), given[1].number());
         }},
        {"max",
         {Number, Number},
         Number,
         "The greater.",
         [](const YarnArguments& given, const Chance&) -> Value {
             return std::max(given[0].number(), given[1].number());
         }},
        {"round",
         {Number},
         Number,
         "The nearest whole number, or of two the even one.",
         [](const YarnArguments& given, const Chance&) -> Value {
             return std::nearbyint(given[0].number());
         }},
        {"round_places", {Number, Number}, Number, "Rounded to so many decimal places.", roundToPlaces},
        {"floor",
         {Number},
         Number,
         "Rounded down.",
         [](const YarnArguments& given, const Chance&) -> Value { return std::floor(given[0].number()); }},
        {"ceil",
         {Number},
         Number,
         "Rounded up.",
         [](const YarnArguments& given, const Chance&) -> Value { return std::ceil(given[0].number()); }},
        {"inc",
         {Number},
         Number,
         "The next whole number above.",
         [](const YarnArguments& given, const Chance&) -> Value {
             return std::floor(given[0].number()) + 1;
         }},
        {"dec",
         {Number},
         Number,
         "The next whole number below.",
         [](const YarnArguments& given, const Chance&) -> Value { return std::ceil(given[0].number()) - 1; }},
        {"decimal",
         {Number},
         Number,
         "What follows the decimal point.",
         [](const YarnArguments& given, const Chance&) -> Value {
             return given[0].number() - std::trunc(given[0].number());
         }},
        {"int",
         {Number},
         Number,
         "Rounded towards zero.",
         [](const YarnArguments& given, const Chance&) -> Value { return std::trunc(given[0].number()); }},
        {"format_invariant", {Number}, String, "A number as a string.", toYarnString},
        {"string", {Any}, String, "Any value as a string.", toYarnString},
        {"number", {Any}, Number, "Any value as a number.", toYarnNumber},
        {"bool", {Any}, Bool, "Any value as true or false.", toYarnBool},
    };
    return all;
}

const YarnFunction* findYarnFunction(std::string_view name)
{
    const auto found = std::ranges::find(yarnFunctions(), name, &YarnFunction::name);
    return found == yarnFunctions().end() ? nullptr : &*found;
}

YarnType operandTypeOf(std::string_view symbol)
{
    return isAmong(symbol, " && || ^ ! ") ? YarnType::Bool
           : isAmong(symbol, " == != + ") ? YarnType::Any
                                          : YarnType::Number;
}

YarnType resultTypeOf(std::string_view symbol, YarnType operands)
{
    if (symbol == "+" && operands == YarnType::Bool)
        throw Error(R"("+" needs two numbers or two strings, not true or false)");
    return symbol == "+" ? operands : isAmong(symbol, " - * / % ") ? YarnType::Number : YarnType::Bool;
}

void requireYarnType(YarnType given, YarnType wanted, const std::string& what)
{
    if (given != wanted && wanted != YarnType::Any)
        throw Error(what + " must be " + describe(wanted) + ", not " + describe(given));
}

Value applyYarnOperator(std::string_view symbol, const Value::List& operands)
{
    const Value& a = operands.front();
    const Value& b = operands.back();
    const YarnType type = operandTypeOf(symbol) == YarnType::Any ? yarnTypeOf(a) : operandTypeOf(symbol);
    for (const Value& operand : operands)
        requireYarnType(yarnTypeOf(operand), type, "each side of " + inQuotes(symbol));
    const YarnType result = resultTypeOf(symbol, type);

    if (operands.size() == 1)
        return symbol == "!" ? Value(!a.flag()) : Value(-a.number());
    if (result == YarnType::String)
        return std::string(cutText(a.text() + b.text(), ValueType::maxTextBytes));
    if (result == YarnType::Number)
        return applyArithmetic(symbol.front(), a.number(), b.number());
    if (symbol == "&&" || symbol == "||")
        return symbol == "&&" ? a.flag() && b.flag() : a.flag() || b.flag();
    const bool isEqual = type == YarnType::Number ? a.number() == b.number() : a == b;
    if (symbol.starts_with('<') || symbol.starts_with('>'))
        return isEqual ? symbol.ends_with('=') : symbol.starts_with('<') == (a.number() < b.number());
    return isEqual == (symbol == "==");
}

} // namespace lapidary
