#include "authoring/screens/QmlText.h"

#include "authoring/screens/QmlTokens.h"
#include "core/Text.h"
#include "formats/Json.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lapidary {
namespace {

constexpr auto blanks = " \t";

std::string indented(const std::string& source, const std::string& indent)
{
    std::string lines = indent;
    for (std::size_t at = 0; at < source.size(); ++at)
        lines += source[at] + (source[at] == '\n' && source[at + 1] != '\n' ? indent : "");
    return lines;
}

std::optional<double> numberIn(std::string_view text)
{
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() && std::isfinite(number)
               ? std::optional(number)
               : std::nullopt;
}

std::optional<std::string> textIn(std::string_view source)
{
    try {
        return source.starts_with('"') ? std::optional(parseJson(source, {}).text) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

QmlText::QmlText(std::string text, std::string file)
    : m_text(std::move(text)), m_file(std::move(file)), m_outline(m_text, m_file)
{
}

std::optional<std::size_t> QmlText::objectAt(int line, int column) const
{
    std::optional<std::size_t> nearest;
    std::ptrdiff_t least = 0;
    const auto first = std::ranges::lower_bound(objects(), line, {}, &QmlOutline::Object::line);
    for (auto object = first; object != objects().end() && object->line == line; ++object) {
        const std::size_t start = startOfLine(object->begin);
        const std::ptrdiff_t letters =
            std::ranges::count_if(std::string_view(m_text).substr(start, object->begin - start),
                                  [](char byte) { return (byte & 0xC0) != 0x80; });
        if (const std::ptrdiff_t off = std::abs(letters + 1 - column); !nearest || off < least) {
            nearest = object - objects().begin();
            least = off;
        }
    }
    return nearest;
}

void QmlText::replace(std::size_t begin, std::size_t end, const std::string& text)
{
    std::string edited = m_text;
    edited.replace(begin, end - begin, text);
    m_outline = QmlOutline(edited, m_file);
    m_text = std::move(edited);
}

std::size_t QmlText::startOfLine(std::size_t at) const
{
    return at == 0 ? 0 : m_text.rfind('\n', at - 1) + 1;
}

std::string QmlText::indentAt(std::size_t at) const
{
    const std::size_t start = startOfLine(at);
    return m_text.substr(start, m_text.find_first_not_of(blanks, start) - start);
}

std::string QmlText::innerIndentOf(const QmlOutline::Object& object) const
{
    const std::string outer = indentAt(object.begin);
    const std::size_t member = m_text.find_first_not_of(" \t\n", m_text.find('\n', object.begin));
    const bool hasOwn = member < object.end - 1 && indentAt(member).size() > outer.size();
    return hasOwn ? indentAt(member) : outer + (outer.starts_with('\t') ? "\t" : "    ");
}

void QmlText::erase(std::size_t begin, std::size_t end)
{
    const std::size_t start = startOfLine(begin);
    end = std::min(m_text.find_first_not_of(blanks, end), m_text.size());
    if (m_text[end] != '\n')
        return replace(begin, end, {});
    if (start + indentAt(begin).size() != begin)
        return replace(m_text.find_last_not_of(blanks, begin - 1) + 1, end, {});
    // A blank line that set it apart goes with it.
    const std::size_t next = m_text.find_first_not_of(blanks, end + 1);
    const bool isApart = start >= 2 && m_text[start - 2] == '\n' && next < m_text.size() &&
                         (m_text[next] == '\n' || m_text[next] == '}');
    replace(start - (isApart ? 1 : 0), end + 1, {});
}

void QmlText::set(std::size_t object, const std::string& property, const std::string& value)
{
    QmlText edited = *this;
    const QmlOutline::Object& owner = (*this)[object];
    const QmlOutline::Opening& opening = owner.opening;
    const std::string member = property + ": " + value;
    if (const QmlOutline::Binding* binding = owner.find(property))
        edited.replace(binding->valueBegin, binding->valueBegin + binding->value.size(), value);
    else if (opening.endsLine)
        edited.replace(opening.at, opening.at, '\n' + innerIndentOf(owner) + member);
    else if (opening.needsSemicolon)
        edited.replace(opening.at, opening.at, "; " + member);
    else if (m_text.find_first_not_of(blanks, opening.at) == owner.end - 1)
        edited.replace(opening.at, owner.end - 1, ' ' + member + ' ');
    else
        edited.replace(opening.at, opening.at, ' ' + member + ';');
    if (edited[object].valueOf(property) != value)
        throw Error(inQuotes(value) + " is not one whole expression");
    *this = std::move(edited);
}

void QmlText::unset(std::size_t object, const std::string& property)
{
    const QmlOutline::Binding* binding = (*this)[object].find(property);
    if (binding && binding->declares)
        replace(m_text.rfind(':', binding->valueBegin - 1), binding->valueBegin + binding->value.size(), {});
    else if (binding)
        erase(binding->begin, binding->end);
}

std::size_t QmlText::add(std::size_t parent, const std::string& source, bool early)
{
    const QmlOutline::Object owner = (*this)[parent];
    const std::string lines = indented(source, innerIndentOf(owner));
    const std::size_t brace = owner.end - 1;
    std::size_t at = startOfLine(brace);
    if (early && owner.opening.endsLine) {
        at = owner.opening.at;
        replace(at, at, (m_text[at - 1] == '{' ? "\n" : "\n\n") + lines);
    } else if (at + indentAt(brace).size() == brace) {
        replace(at, at, (m_text[at - 2] == '{' || m_text[at - 2] == '\n' ? "" : "\n") + lines + '\n');
    } else {
        at = m_text.find_last_not_of(blanks, brace - 1) + 1;
        replace(at, brace, '\n' + lines + '\n' + indentAt(owner.begin));
    }
    return std::ranges::lower_bound(objects(), at, {}, &QmlOutline::Object::begin) - objects().begin();
}

void QmlText::remove(std::size_t object)
{
    const QmlOutline::Object& child = (*this)[object];
    if (!child.parent || !child.holder.empty())
        throw Error(child.parent ? "it is the value of " + inQuotes(child.holder) + "; remove it in the text"
                                 : "the root cannot be removed");
    erase(child.begin, child.end);
}

void QmlText::import(const std::string& module, const std::string& qualifier)
{
    const auto isIt = [&](const QmlOutline::Import& one) {
        return one.module == module && one.qualifier == qualifier;
    };
    if (std::ranges::any_of(m_outline.imports, isIt))
        return;
    const std::size_t at = m_outline.endOfImports;
    replace(at, at,
            (at == 0 ? "import " : "\nimport ") + module + (qualifier.empty() ? "" : " as " + qualifier) +
                (m_text[at] == '\n' ? "" : "\n"));
}

std::string QmlText::use(const std::string& module, const std::string& type, const std::string& qualifier)
{
    const auto found = std::ranges::find(m_outline.imports, module, &QmlOutline::Import::module);
    const std::string used = found == m_outline.imports.end() ? qualifier : found->qualifier;
    import(module, used);
    return used.empty() ? type : used + '.' + type;
}

std::string QmlText::freeId(const std::string& wanted) const
{
    const std::vector tokens = qmlTokens(m_text, m_file);
    std::string id = wanted;
    for (int number = 2; std::ranges::count(tokens, id, &QmlToken::text) > 0; ++number)
        id = wanted + std::to_string(number);
    return id;
}

QmlLiteral QmlLiteral::of(const std::string& source)
{
    constexpr std::string_view unit = " * Theme.scale";
    constexpr std::string_view call = "qsTr(";
    const std::string_view whole = source;
    if (source == "true" || source == "false")
        return {Kind::Flag, 0, source};
    if (const auto number = numberIn(whole))
        return {Kind::Number, *number};
    if (const auto length =
            whole.ends_with(unit) ? numberIn(whole.substr(0, whole.size() - unit.size())) : std::nullopt)
        return {Kind::Length, *length};
    const bool isTranslated = whole.starts_with(call) && whole.ends_with(')');
    if (const auto text =
            textIn(isTranslated ? whole.substr(call.size(), whole.size() - call.size() - 1) : whole))
        return {isTranslated ? Kind::Translated : Kind::Text, 0, *text};
    return {};
}

} // namespace lapidary
