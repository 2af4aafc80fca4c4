#include "authoring/screens/QmlText.h"

#include "authoring/screens/QmlTokens.h"
#include "core/Text.h"

#include "authoring/screens/TextLines.h"
#include <algorithm>
#include <cmath>

namespace lapidary {
namespace {

constexpr auto blanks = " \t";
constexpr std::size_t longestLine = 120;

} // namespace

QmlText::QmlText(std::string text, std::string file)
    : m_text(std::move(text)), m_file(std::move(file)), m_outline(m_text, m_file)
{
    while (m_keys.size() < objects().size())
        m_keys.push_back(Key{m_keyCount++});
}

std::optional<std::size_t> QmlText::objectAt(int line, int column) const
{
    std::optional<std::size_t> nearest;
    std::ptrdiff_t least = 0;
    const auto first = std::ranges::lower_bound(objects(), line, {}, &QmlOutline::Object::line);
    for (auto object = first; object != objects().end() && object->line == line; ++object) {
        const std::size_t start = startOfLine(m_text, object->begin);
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

int QmlText::lineAt(std::size_t offset) const
{
    return static_cast<int>(std::ranges::count(std::string_view(m_text).substr(0, offset), '\n')) + 1;
}

std::vector<std::size_t> QmlText::childrenOf(std::size_t object, std::string_view holder) const
{
    std::vector<std::size_t> children;
    for (std::size_t child = object + 1; child < (*this)[object].after; child = (*this)[child].after) {
        if ((*this)[child].holder == holder)
            children.push_back(child);
    }
    return children;
}

std::optional<std::size_t> QmlText::find(Key key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? std::nullopt : std::optional<std::size_t>(found - m_keys.begin());
}

std::size_t QmlText::firstFrom(std::size_t offset) const
{
    return std::ranges::lower_bound(objects(), offset, {}, &QmlOutline::Object::begin) - objects().begin();
}

QmlOutline::Span QmlText::spanWithComments(std::size_t object) const
{
    QmlOutline::Span span{(*this)[object].begin, (*this)[object].end};
    if (!startsLine(m_text, span.begin))
        return span;
    while (startOfLine(m_text, span.begin) > 0) {
        const std::size_t above =
            m_text.find_first_not_of(blanks, startOfLine(m_text, startOfLine(m_text, span.begin) - 1));
        if (const std::string_view line = restOfLine(m_text, above);
            !line.starts_with("//") || line.find("*/") != std::string::npos)
            break;
        span.begin = above;
    }
    if (const std::size_t next = std::min(m_text.find_first_not_of(blanks, span.end), m_text.size());
        restOfLine(m_text, next).starts_with("//"))
        span.end = next + restOfLine(m_text, next).size();
    return span;
}

std::string QmlText::sourceOf(std::size_t object) const
{
    const auto [begin, end] = spanWithComments(object);
    return reindented(m_text.substr(begin, end - begin), indentAt(m_text, begin), "");
}

void QmlText::replace(std::size_t begin, std::size_t end, const std::string& text)
{
    std::string edited = m_text;
    edited.replace(begin, end - begin, text);
    QmlOutline outline(edited, m_file);
    std::vector<Key> keys;
    for (const QmlOutline::Object& object : outline.objects) {
        const bool isNew = object.begin >= begin && object.begin < begin + text.size();
        const std::size_t before =
            firstFrom(object.begin < begin ? object.begin : object.begin - text.size() + (end - begin));
        keys.push_back(isNew || before == m_keys.size() ? Key{m_keyCount++} : m_keys[before]);
    }
    m_keys = std::move(keys);
    m_outline = std::move(outline);
    m_text = std::move(edited);
}

void QmlText::rewrite(std::span<const std::pair<QmlOutline::Span, std::string>> parts)
{
    std::string edited;
    std::size_t done = 0;
    for (const auto& [span, text] : parts) {
        edited += m_text.substr(done, span.begin - done) + text;
        done = span.end;
    }
    edited += m_text.substr(done);
    QmlOutline outline(edited, m_file);
    if (outline.objects.size() != objects().size())
        throw Error("that would add or remove an object");
    m_outline = std::move(outline);
    m_text = std::move(edited);
}

void QmlText::editEach(std::span<const std::size_t> objects,
                       const std::function<void(QmlText&, std::size_t)>& edit)
{
    std::vector<std::pair<QmlOutline::Span, std::string>> parts;
    for (const std::size_t index : objects) {
        const QmlOutline::Object& object = (*this)[index];
        const std::string indent = indentAt(m_text, object.begin);
        QmlText alone(indent + m_text.substr(object.begin, object.end - object.begin), m_file);
        edit(alone, parts.size());
        parts.push_back({{object.begin, object.end}, alone.text().substr(indent.size())});
    }
    rewrite(parts);
}

std::string QmlText::innerIndentOf(const QmlOutline::Object& object) const
{
    const std::string outer = indentAt(m_text, object.begin);
    const std::size_t member = m_text.find_first_not_of(" \t\n", m_text.find('\n', object.begin));
    const bool hasOwn = member < object.end - 1 && indentAt(m_text, member).size() > outer.size();
    return hasOwn ? indentAt(m_text, member) : outer + (outer.starts_with('\t') ? "\t" : "    ");
}

void QmlText::erase(std::size_t begin, std::size_t end)
{
    const std::size_t start = startOfLine(m_text, begin);
    end = std::min(m_text.find_first_not_of(blanks, end), m_text.size());
    if (m_text[end] != '\n')
        return replace(begin, end, {});
    if (start + indentAt(m_text, begin).size() != begin)
        return replace(m_text.find_last_not_of(blanks, begin - 1) + 1, end, {});
    // A blank line that set it apart goes with it.
    const std::size_t next = m_text.find_first_not_of(blanks, end + 1);
    const bool isApart = start >= 2 && m_text[start - 2] == '\n' && next < m_text.size() &&
                         (m_text[next] == '\n' || m_text[next] == '}');
    const bool wasFirst =
        start >= 2 && m_text[start - 2] == '{' && next < m_text.size() && m_text[next] == '\n';
    replace(start - (isApart ? 1 : 0), (wasFirst ? next : end) + 1, {});
}

void QmlText::unfold(std::size_t object)
{
    const QmlOutline::Object& owner = (*this)[object];
    const std::string_view whole = std::string_view(m_text).substr(owner.begin, owner.end - owner.begin);
    std::vector members = owner.groups;
    for (const QmlOutline::Binding& binding : owner.bindings)
        members.push_back({binding.begin, binding.valueBegin + binding.value.size()});
    for (const std::size_t child : childrenOf(object))
        members.push_back({(*this)[child].begin, (*this)[child].end});
    std::ranges::sort(members, {}, &QmlOutline::Span::begin);
    members.push_back({owner.end - 1, owner.end});

    std::vector<std::pair<QmlOutline::Span, std::string>> gaps;
    const std::string outer = '\n' + indentAt(m_text, owner.begin);
    const std::string inner = outer + (outer.starts_with("\n\t") ? "\t" : "    ");
    std::size_t done = owner.begin + whole.find('{') + 1;
    for (const QmlOutline::Span& member : members) {
        if (member.begin < done)
            continue;
        if (whole.find('\n') != std::string::npos || m_text.find_first_not_of(" \t;", done) != member.begin)
            return;
        const bool followsId =
            owner.find("id") && gaps.size() == 1 && owner.find("id")->begin == members.front().begin;
        gaps.push_back(
            {{done, member.begin}, member.end == owner.end ? outer : (followsId ? "\n" : "") + inner});
        done = member.end;
    }
    rewrite(gaps);
}

void QmlText::addMember(std::size_t object, const QmlOutline::Opening& opening, const std::string& member,
                        bool isApart)
{
    const QmlOutline::Object& owner = (*this)[object];
    const std::size_t next = m_text.find_first_not_of(" \t\n", opening.at);
    const std::size_t at = opening.at;
    if (opening.endsLine) {
        const bool followsId = at == owner.afterDeclarations.at && owner.find("id") && owner.declared.empty();
        const bool isBeforeChild = object + 1 < owner.after && (*this)[object + 1].begin == next;
        const bool needsGap =
            (isApart || isBeforeChild) && next != owner.end - 1 && m_text.compare(at, 2, "\n\n") != 0;
        replace(at, at,
                (followsId ? "\n\n" : "\n") + innerIndentOf(owner) +
                    reindented(member, "", innerIndentOf(owner)) + (needsGap ? "\n" : ""));
    } else if (opening.needsSemicolon) {
        replace(at, at, "; " + member);
    } else if (next == owner.end - 1) {
        replace(at, next, ' ' + member + ' ');
    } else {
        replace(at, at, ' ' + member + ';');
    }
}

void QmlText::set(std::size_t object, const std::string& property, const std::string& value)
{
    if (value.empty())
        return unset(object, property);
    QmlText edited = *this;
    if (const QmlOutline::Binding* binding = (*this)[object].find(property)) {
        edited.replace(binding->valueBegin, binding->valueBegin + binding->value.size(), value);
    } else {
        const std::string member = property + ": " + value;
        const std::size_t start = startOfLine(m_text, (*this)[object].begin);
        if (restOfLine(m_text, start).size() + member.size() > longestLine ||
            value.find('\n') != std::string::npos)
            edited.unfold(object);
        edited.addMember(object, property == "id" ? edited[object].head : edited[object].opening, member,
                         property == "id");
    }
    const std::string written = edited[object].valueOf(property);
    if (value.find('\n') == std::string::npos ? written != value : written.empty())
        throw Error(inQuotes(value) + " is not one whole expression");
    *this = std::move(edited);
}

void QmlText::unset(std::size_t object, const std::string& property)
{
    const QmlOutline::Binding* binding = (*this)[object].find(property);
    if (binding && binding->declares)
        return replace(m_text.rfind(':', binding->valueBegin - 1),
                       binding->valueBegin + binding->value.size(), {});
    if (!binding)
        return;
    const std::size_t next = m_text.find_first_not_of(blanks, binding->end);
    const std::size_t before = m_text.find_last_not_of(blanks, binding->begin - 1);
    // The last on its line takes the semicolon before it along.
    if (m_text[before] == ';' && (m_text[next] == '}' || m_text[next] == '\n'))
        replace(before, binding->end, {});
    else
        erase(binding->begin, binding->end);
    for (const QmlOutline::Span group : (*this)[object].groups) {
        if (m_text.find_first_not_of(" \t\n", m_text.find('{', group.begin) + 1) == group.end - 1)
            return erase(group.begin, group.end + (m_text[group.end] == ';' ? 1 : 0));
    }
}

void QmlText::declare(std::size_t object, const std::string& declaration)
{
    unfold(object);
    addMember(object, (*this)[object].afterDeclarations, declaration, true);
}

std::size_t QmlText::add(std::size_t parent, const std::string& source, bool early)
{
    unfold(parent);
    const QmlOutline::Object owner = (*this)[parent];
    const std::string lines = innerIndentOf(owner) + reindented(source, "", innerIndentOf(owner));
    const std::size_t brace = owner.end - 1;
    std::size_t at = startOfLine(m_text, brace);
    if (early && owner.opening.endsLine) {
        at = owner.opening.at;
        const bool needsGap =
            m_text.find_first_not_of(" \t\n", at) != brace && m_text.compare(at, 2, "\n\n") != 0;
        replace(at, at, (m_text[at - 1] == '{' ? "\n" : "\n\n") + lines + (needsGap ? "\n" : ""));
    } else if (startsLine(m_text, brace)) {
        replace(at, at, (m_text[at - 2] == '{' || m_text[at - 2] == '\n' ? "" : "\n") + lines + '\n');
    } else {
        at = m_text.find_last_not_of(blanks, brace - 1) + 1;
        replace(at, brace, '\n' + lines + '\n' + indentAt(m_text, owner.begin));
    }
    return firstFrom(at);
}

std::size_t QmlText::addBefore(std::size_t sibling, const std::string& source)
{
    unfold(*(*this)[sibling].parent);
    const std::size_t at = spanWithComments(sibling).begin;
    const std::string indent =
        startsLine(m_text, at) ? indentAt(m_text, at) : innerIndentOf((*this)[*(*this)[sibling].parent]);
    const bool isApart = (source + sourceOf(sibling)).find('\n') != std::string::npos;
    replace(at, at,
            (startsLine(m_text, at) ? "" : '\n' + indent) + reindented(source, "", indent) +
                (isApart ? "\n\n" : "\n") + indent);
    return firstFrom(at);
}

std::size_t QmlText::addAfter(std::size_t sibling, const std::string& source)
{
    unfold(*(*this)[sibling].parent);
    const auto [begin, at] = spanWithComments(sibling);
    const std::string indent = startsLine(m_text, begin) ? indentAt(m_text, begin)
                                                         : innerIndentOf((*this)[*(*this)[sibling].parent]);
    const bool isApart = source.find('\n') != std::string::npos;
    const bool endsLine = restOfLine(m_text, at).find_first_not_of(blanks) == std::string::npos;
    replace(at, at,
            (isApart ? "\n\n" : "\n") + indent + reindented(source, "", indent) +
                (endsLine ? "" : '\n' + indent));
    return firstFrom(at);
}

std::size_t QmlText::append(std::size_t object, const std::string& property, const std::string& source)
{
    unfold(object);
    const std::vector held = childrenOf(object, property);
    const QmlOutline::Binding* binding = (*this)[object].find(property);
    if (!binding) {
        add(object, property + ": [\n    " + reindented(source, "", "    ") + "\n]");
    } else if (held.empty()) {
        throw Error(inQuotes(property) + " is an expression; add to it in the text");
    } else if (binding->value.starts_with('[')) {
        const QmlOutline::Object& last = (*this)[held.back()];
        const std::string indent = indentAt(m_text, last.begin);
        replace(last.end, last.end, ",\n" + indent + reindented(source, "", indent));
    } else {
        const std::string indent = indentAt(m_text, binding->begin);
        replace(binding->valueBegin, binding->valueBegin + binding->value.size(),
                "[\n" + indent + "    " + reindented(binding->value, indent, indent + "    ") + ",\n" +
                    indent + "    " + reindented(source, "", indent + "    ") + '\n' + indent + ']');
    }
    return childrenOf(object, property).back();
}

std::size_t QmlText::move(std::size_t object, std::size_t parent, std::optional<std::size_t> before)
{
    if (isWithin(parent, object))
        throw Error("nothing can be moved into itself");
    if (before == object)
        return object;
    if (!(*this)[object].holder.empty())
        throw Error("it is the value of " + inQuotes((*this)[object].holder) + "; move it in the text");
    QmlText edited = *this;
    const std::vector keys(m_keys.begin() + static_cast<std::ptrdiff_t>(object),
                           m_keys.begin() + static_cast<std::ptrdiff_t>((*this)[object].after));
    edited.remove(object, true);
    const std::size_t moved = before ? edited.addBefore(*edited.find(keyOf(*before)), sourceOf(object))
                                     : edited.add(*edited.find(keyOf(parent)), sourceOf(object));
    std::ranges::copy(keys, edited.m_keys.begin() + static_cast<std::ptrdiff_t>(moved));
    *this = std::move(edited);
    return moved;
}

void QmlText::removeEntry(std::size_t object)
{
    const QmlOutline::Object entry = (*this)[object];
    const std::vector held = childrenOf(*entry.parent, entry.holder);
    if (held.size() == 1)
        return unset(*entry.parent, entry.holder);
    if (object != held.back())
        return erase(entry.begin, m_text.find(',', entry.end) + 1);
    const std::size_t comma = m_text.find(',', (*this)[held[held.size() - 2]].end);
    const std::string between = m_text.substr(comma + 1, entry.begin - comma - 1);
    replace(comma, entry.end, between.find_first_not_of(" \t\n") == std::string::npos ? "" : between);
}

void QmlText::remove(std::size_t object, bool withComments)
{
    const QmlOutline::Object& child = (*this)[object];
    if (!child.parent)
        throw Error("the root cannot be removed");
    if (child.holder == "states" || child.holder == "transitions")
        return removeEntry(object);
    if (!child.holder.empty())
        throw Error("it is the value of " + inQuotes(child.holder) + "; remove it in the text");
    const QmlOutline::Span span =
        withComments ? spanWithComments(object) : QmlOutline::Span{child.begin, child.end};
    erase(span.begin, span.end);
}

void QmlText::addPragma(const std::string& line)
{
    const std::size_t first = qmlTokens(m_text, m_file).front().begin;
    replace(first, first, line + '\n');
}

void QmlText::import(const std::string& module, const std::string& qualifier)
{
    const auto isIt = [&](const QmlOutline::Import& one) {
        return one.module == module && one.qualifier == qualifier;
    };
    if (std::ranges::any_of(m_outline.imports, isIt))
        return;
    // The project's modules stay in order of their names, before the game's folders.
    for (const QmlToken& token : qmlTokens(m_text, m_file)) {
        const std::string_view line = restOfLine(m_text, token.begin);
        if (token.begin >= m_outline.endOfImports || module.starts_with('"'))
            break;
        const bool isLater = line.starts_with("import \"") ||
                             (line.starts_with("import Lapidary") &&
                              (module.starts_with("Qt") || line.substr(line.find(' ') + 1) > module));
        if (token.is("import") && startsLine(m_text, token.begin) && isLater)
            return replace(token.begin, token.begin,
                           "import " + module + (qualifier.empty() ? "" : " as " + qualifier) + '\n');
    }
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

} // namespace lapidary
