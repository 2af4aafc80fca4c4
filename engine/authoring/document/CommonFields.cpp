#include "authoring/document/CommonFields.h"

#include "authoring/document/Forms.h"
#include "core/Text.h"
#include <algorithm>

namespace lapidary {
namespace {

/// The fields of a form by the headings over them and their own labels.
std::vector<std::pair<std::string, const FormField*>> keyed(const Fields& form)
{
    using enum FormField::Kind;
    std::vector<std::pair<std::string, const FormField*>> fields;
    std::vector<std::string> headings;
    for (const FormField& field : std::span(form).subspan(std::min<std::size_t>(1, form.size()))) {
        const auto depth = static_cast<std::size_t>(field.depth);
        if (field.kind == Heading) {
            headings.resize(depth + 1);
            headings.back() = field.label;
        }
        if (field.kind != Note && field.kind != Button && field.kind != Picture && field.kind != Borders &&
            field.kind != Table)
            fields.emplace_back(
                joined(std::span(headings).first(std::min(headings.size(), depth + 1)), "\n") + '\n' +
                    field.label + static_cast<char>('a' + static_cast<int>(field.kind)),
                &field);
    }
    return fields;
}

/// Unlike `splitWords`, it keeps the empty ones.
std::vector<std::string> numbersIn(const std::string& text)
{
    std::vector<std::string> parts(1);
    for (const char letter : text)
        letter == ',' ? void(parts.emplace_back()) : parts.back().push_back(letter);
    return parts;
}

/// What was typed, with a field's own numbers where that has none.
std::string filledIn(const std::string& typed, const FormField& field)
{
    if (field.kind != FormField::Kind::Numbers)
        return typed;
    std::vector parts = numbersIn(typed);
    const std::vector own = numbersIn(field.value);
    for (std::size_t index = 0; index < std::min(parts.size(), own.size()); ++index)
        parts[index] = parts[index].empty() ? own[index] : parts[index];
    return joined(parts, ",");
}

/// Null if all have their defaults.
Callback resetOfAll(Editor& editor, Fields all)
{
    std::erase_if(all, [](const FormField& one) { return !one.reset; });
    if (all.empty())
        return {};
    return [&editor, all] {
        editor.batch("Reset " + all.front().label, [&] {
            for (const FormField& one : all)
                one.reset();
        });
    };
}

FormField merged(Editor& editor, const Fields& all)
{
    FormField field = all.front();
    std::vector parts = numbersIn(field.value);
    for (const FormField& other : all) {
        field.isMixed = field.isMixed || other.value != field.value;
        const std::vector theirs = numbersIn(other.value);
        for (std::size_t index = 0; index < parts.size(); ++index)
            parts[index] = index < theirs.size() && theirs[index] == parts[index] ? parts[index] : "";
    }
    if (field.isMixed)
        field.value = field.kind == FormField::Kind::Numbers ? joined(parts, ",") : "";
    if (field.set) {
        field.set = [&editor, all](const std::string& text) {
            editor.batch("Set " + all.front().label, [&] {
                for (const FormField& one : all)
                    one.set(filledIn(text, one));
            });
        };
    }
    field.reset = field.resetIcon.empty() ? resetOfAll(editor, all) : Callback();
    return field;
}

} // namespace

Fields commonFields(Editor& editor, const std::string& heading, std::size_t count,
                    const std::function<Fields(std::size_t)>& formOf)
{
    if (count == 1)
        return formOf(0);
    Fields common{headingField(heading)};
    if (count > maxEditedTogether) {
        common.push_back(noteField("Select at most " + std::to_string(maxEditedTogether) +
                                   " to set their fields together."));
        return common;
    }
    std::vector<std::string> order;
    std::map<std::string, Fields> byKey;
    for (std::size_t index = 0; index < count; ++index) {
        const Fields form = formOf(index);
        for (const auto& [key, field] : keyed(form)) {
            if (index == 0 && !byKey.contains(key))
                order.push_back(key);
            if (Fields& same = byKey[key]; same.size() == index)
                same.push_back(*field);
        }
    }
    for (const std::string& key : order) {
        if (byKey[key].size() < count)
            continue;
        if (FormField field = merged(editor, byKey[key]);
            field.kind == FormField::Kind::Heading && common.size() > 1 && common.back().kind == field.kind &&
            !common.back().reset && common.back().depth >= field.depth)
            common.back() = std::move(field);
        else
            common.push_back(std::move(field));
    }
    if (common.size() > 1 && common.back().kind == FormField::Kind::Heading && !common.back().reset)
        common.pop_back();
    return common;
}

} // namespace lapidary
