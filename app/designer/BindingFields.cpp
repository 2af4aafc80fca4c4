#include "designer/BindingFields.h"

#include "authoring/screens/QmlIds.h"
#include "designer/ValueFields.h"
#include "formats/tiled/JsonVocabulary.h"
#include "shell/ScreenRoute.h"
#include "sim/Action.h"

namespace lapidary {
namespace {

using Fits = BindSource::Kind;
using Takes = EditedProperty::Kind;
using SharedSources = std::shared_ptr<const BindSources>;
/// Is given a function that makes the new source within an edit.
using Rewrite = std::function<void(const std::function<std::string(QmlText&)>&)>;

constexpr auto unbound = "Nothing";

SharedSources sourcesOf(const EditedProperty& property)
{
    return std::make_shared<BindSources>(*property.state().outline, property.object(),
                                         property.state().game());
}

std::string firstLineOf(const std::string& source)
{
    return source.substr(0, source.find('\n'));
}

FormField indented(FormField field, int depth)
{
    field.depth = depth;
    return field;
}

/// A choice among pairs of a title and a value.
FormField pairedField(const std::string& label, const std::string& value,
                      const std::vector<std::pair<std::string, std::string>>& pairs, const SetText& set,
                      std::string help = {})
{
    std::vector<std::string> titles;
    std::string shown = firstLineOf(value);
    for (const auto& [title, meant] : pairs) {
        titles.push_back(title);
        shown = meant == value ? title : shown;
    }
    return choiceField(
        label, shown, titles,
        [pairs, set](const std::string& title) {
            for (const auto& pair : pairs) {
                if (pair.first == title)
                    return set(pair.second);
            }
        },
        std::move(help));
}

void addTest(Fields& form, const Condition& condition, Fits kind, const Rewrite& rewrite, int depth)
{
    const auto set = [rewrite](const Condition& changed) {
        rewrite([changed](QmlText&) { return changed.source(); });
    };
    const bool isNumber = kind == Fits::Number;
    using Pairs = std::vector<std::pair<std::string, std::string>>;
    const Pairs tests = isNumber             ? Pairs{{"below", "<"},     {"at most", "<="},   {"above", ">"},
                                                     {"at least", ">="}, {"equal to", "==="}, {"other than", "!=="}}
                        : kind == Fits::Flag ? Pairs{{"true", ""}, {"false", "!"}}
                                             : Pairs{{"equal to", "==="}, {"other than", "!=="}};
    form.push_back(indented(pairedField("is", condition.test, tests,
                                        [set, condition, kind](const std::string& test) {
                                            set({condition.operand, test,
                                                 kind == Fits::Flag         ? ""
                                                 : !condition.value.empty() ? condition.value
                                                 : kind == Fits::Number     ? "0"
                                                                            : "\"\""});
                                        }),
                            depth));
    const QmlLiteral value = QmlLiteral::of(condition.value);
    const auto compare = [set, condition](const std::string& source) {
        set({condition.operand, condition.test, source});
    };
    if (!condition.value.empty())
        form.push_back(
            indented(isNumber ? numberField("this number", value.number, {},
                                            [compare](double number) { compare(plainNumber(number)); })
                              : textField("this text", value.text,
                                          [compare](const std::string& text) { compare(jsonString(text)); }),
                     depth));
}

std::string newCondition(QmlText& qml, const EditedProperty& property, const BindSource& source)
{
    const std::string operand = property.hold(qml, source);
    // What has a maximum is mostly tested for being low, and all else for being there.
    if (source.kind == Fits::Number)
        return operand + (source.maximum.empty() ? " > 0" : " <= 1");
    return source.kind == Fits::Flag ? operand : operand + " !== \"\"";
}

/// Displays and devices come first among the conditions.
std::vector<std::string> conditionTitles(const BindSources& sources)
{
    std::vector titles = sources.titles({Fits::Flag, Fits::Number, Fits::Text, Fits::Picture});
    std::ranges::stable_partition(
        titles, [](const std::string& title) { return title.find(" is ") != std::string::npos; });
    return titles;
}

/// `none` is the choice that takes the condition away, if there is one.
void addConditionOf(Fields& form, const std::string& label, const EditedProperty& property,
                    const std::string& source, const Rewrite& rewrite, const std::string& none, int depth)
{
    const SharedSources sources = sourcesOf(property);
    const BindSource* whole = sources->behind(source);
    const Condition condition = whole ? Condition{source} : Condition::of(source);
    const BindSource* tested = sources->behind(condition.operand);
    std::vector titles = conditionTitles(*sources);
    if (!none.empty())
        titles.insert(titles.begin(), none);
    form.push_back(indented(choiceField(label,
                                        tested                               ? tested->title
                                        : source == "true" || source.empty() ? none
                                                                             : firstLineOf(source),
                                        titles,
                                        [=](const std::string& title) {
                                            rewrite([=](QmlText& qml) {
                                                return title == none ? ""
                                                                     : newCondition(qml, property,
                                                                                    sources->named(title));
                                            });
                                        }),
                            depth));
    if (tested && tested->pattern.find("===") == std::string::npos)
        addTest(form, condition, tested->kind, rewrite, depth + 1);
}

/// Replaces a property's value for when none of its cases holds. It asks first about an expression that is
/// none of the inspector's own.
Rewrite rewriteOf(const EditedProperty& property, bool isOwn)
{
    return [property, isOwn](const std::function<std::string(QmlText&)>& make) {
        property.change(
            "Bind " + property.name(),
            [make](ConditionalValue& value, QmlText& qml) {
                value.otherwise = make(qml);
                if (value.otherwise.empty())
                    value.cases.clear();
            },
            isOwn || !property.isSet() ? "" : property.value().otherwise);
    };
}

std::vector<std::string> titlesFitting(const BindSources& sources, Takes kind)
{
    switch (kind) {
    case Takes::Whole:
    case Takes::Number:
    case Takes::Length:
        return sources.titles({Fits::Number});
    case Takes::Text:
    case Takes::Words:
        return sources.titles({Fits::Text, Fits::Number});
    case Takes::Picture:
        return sources.titles({Fits::Picture});
    case Takes::Model:
        return sources.titles({Fits::List});
    case Takes::Colour:
        return sources.titles({Fits::Text});
    default:
        return sources.titles({Fits::Flag, Fits::Number, Fits::Text, Fits::Other});
    }
}

/// The field of a list's rows that a text in a row should show at first.
std::optional<BindSource::RowField> captionOf(const BindSource& list)
{
    for (const std::string& path :
         splitWords("label text title name value.label value.text value.name value prefab key")) {
        const auto field = std::ranges::find(list.fields, path, &BindSource::RowField::path);
        if (field != list.fields.end() && (field->kind == Fits::Text || field->kind == Fits::Number))
            return *field;
    }
    return std::nullopt;
}

/// Makes the texts in a list's row that show a placeholder, or a field that the new rows lack, show their
/// caption.
void bindCaptions(QmlText& qml, const EditedProperty& model, const BindSource& list)
{
    const std::vector rows = qml.childrenOf(qml.now(model.object()), "delegate");
    const std::optional caption = captionOf(list);
    if (rows.empty() || !caption || std::ranges::count(qml[rows.front()].declared, "model") == 0)
        return;
    const std::string prefix = ensureId(qml, rows.front()) + ".model.";
    for (std::size_t object = rows.front(); object < qml[rows.front()].after; ++object) {
        const std::string shown = FormattedValue::of(qml[object].valueOf("text")).operand;
        const bool isStale =
            shown.starts_with(prefix) && shown != prefix + "index" &&
            std::ranges::count(list.fields, shown.substr(prefix.size()), &BindSource::RowField::path) == 0;
        if (isStale || shown == "qsTr(\"Row\")")
            qml.set(object, "text", prefix + caption->path);
    }
}

std::string bound(QmlText& qml, const EditedProperty& property, const BindSource& source,
                  const std::string& before)
{
    ScreenEditState& state = property.state();
    std::string operand = property.hold(qml, source);
    if (property.kind() == Takes::Model)
        bindCaptions(qml, property, source);
    if (property.name() == "value" && !source.maximum.empty() &&
        state.propertyOf(property.object(), "maximum").isValid()) {
        const EditedProperty maximum(state, property.object(), "maximum");
        if (const std::string old = maximum.value().source();
            !isHandWritten({"maximum", old}) || sourcesOf(property)->behind(old))
            maximum.write(qml, property.hold(qml, source, source.maximum));
    }
    if (property.kind() != Takes::Words && property.kind() != Takes::Text)
        return operand;
    const std::string literal = QmlLiteral::of(before).text;
    return FormattedValue{
        operand, source.kind == Fits::Number ? FormattedValue::Format::Whole : FormattedValue::Format::Plain,
        literal.find("%1") != std::string::npos ? literal : FormattedValue::of(before).wording}
        .source();
}

void addFormat(Fields& form, const FormattedValue& value, Fits kind, const Rewrite& rewrite, int depth)
{
    const auto set = [rewrite](const FormattedValue& changed) {
        rewrite([changed](QmlText&) { return changed.source(); });
    };
    const std::vector<std::string> formats{"As it is", "1,234",        "1,234.5",
                                           "1,234.56", "Percent of 1", "Minutes:seconds"};
    if (kind == Fits::Number)
        form.push_back(
            indented(choiceField("Format", formats[static_cast<std::size_t>(value.format)], formats,
                                 [=](const std::string& name) {
                                     set({value.operand,
                                          static_cast<FormattedValue::Format>(
                                              std::ranges::find(formats, name) - formats.begin()),
                                          value.wording});
                                 }),
                     depth));
    form.push_back(indented(
        textField(
            "Wording", value.wording,
            [=](const std::string& wording) {
                set({value.operand, value.format,
                     wording.empty() || wording.find("%1") != std::string::npos ? wording : wording + " %1"});
            },
            "A text round the value, in which %1 stands for that."),
        depth));
}

void addRange(Fields& form, const RangedValue& value, bool isLength, const Rewrite& rewrite, int depth)
{
    const auto set = [=](const std::vector<double>& ends) {
        rewrite([=](QmlText&) { return RangedValue{value.operand, ends, isLength}.source(); });
    };
    form.push_back(indented(
        flagField(
            "Map the range", !value.ends.empty(),
            [=](bool on) {
                set(on ? std::vector<double>{0, 20, 0, isLength ? 200.0 : 1} : std::vector<double>());
            },
            "Turns one range of the value into another, and stops at its ends."),
        depth));
    for (std::size_t first = 0; first < value.ends.size(); first += 2) {
        form.push_back(indented(
            numbersField(first == 0 ? "From" : "Onto", {value.ends[first], value.ends[first + 1]}, {},
                         [=](const std::vector<double>& pair) {
                             std::vector ends = value.ends;
                             std::ranges::copy(pair, ends.begin() + static_cast<std::ptrdiff_t>(first));
                             set(ends);
                         }),
            depth));
    }
}

std::vector<std::pair<std::string, std::string>> handlersOf(const Game& game)
{
    std::vector<std::pair<std::string, std::string>> handlers{{unbound, ""}};
    const auto addAction = [&](const std::string& name) {
        handlers.emplace_back("Send " + name, "Actions.send(" + jsonString(name) + ')');
    };
    // The game's own come first, and the engine's last.
    for (const InputAction& action : game.actions) {
        if (action.enabled && !action.label.empty())
            addAction(action.name);
    }
    std::vector<std::string> screens = listOf(game.screens.names());
    std::ranges::copy_if(splitWords("Settings Worlds Inventory Achievements"), std::back_inserter(screens),
                         [&](const std::string& name) { return !game.screens.find(name); });
    for (const std::string& screen : screens) {
        if (screen.find('/') == std::string::npos)
            handlers.emplace_back("Open " + screen, "Shell.open(" + jsonString(screen) + ')');
    }
    handlers.insert(handlers.end(), {{"Go back", "Shell.back()"},
                                     {"Pause", "Shell.pause()"},
                                     {"Resume", "Shell.resume()"},
                                     {"Start a new world", R"(Shell.newWorld("", ""))"},
                                     {"Return to the checkpoint", "Shell.restoreCheckpoint()"},
                                     {"Leave the world", "Shell.leaveWorld()"},
                                     {"Quit", "Shell.quit()"}});
    for (const ActionType& type : actionTypes()) {
        if (type.form == ActionType::Form::Numbers && !game.actions.find(type.name))
            addAction(type.name);
    }
    return handlers;
}

} // namespace

void addCondition(Fields& form, const std::string& label, const EditedProperty& property, int depth)
{
    const std::string source = property.isSet() ? property.value().otherwise : "";
    const SharedSources sources = sourcesOf(property);
    const bool isOwn =
        sources->behind(source) != nullptr || sources->behind(Condition::of(source).operand) != nullptr;
    addConditionOf(form, label, property, source, rewriteOf(property, isOwn),
                   property.name() == "when" ? "Never" : "Always", depth);
}

void addBinding(Fields& form, const std::string& label, const EditedProperty& property, int depth)
{
    if (property.kind() == Takes::Flag)
        return addCondition(form, label, property, depth);
    const SharedSources sources = sourcesOf(property);
    const std::string source = property.value().otherwise;
    const bool isText = property.kind() == Takes::Words || property.kind() == Takes::Text;
    const bool isNumber = property.kind() == Takes::Number || property.kind() == Takes::Whole ||
                          property.kind() == Takes::Length;
    const BindSource* read =
        sources->behind(isText ? FormattedValue::of(source).operand : RangedValue::of(source).operand);
    const Rewrite rewrite = rewriteOf(property, read != nullptr);
    std::vector titles = titlesFitting(*sources, property.kind());
    titles.insert(titles.begin(), unbound);
    const bool isExpression = property.isSet() && isHandWritten({property.name(), source});
    form.push_back(indented(choiceField(
                                label,
                                read           ? read->title
                                : isExpression ? firstLineOf(source)
                                               : unbound,
                                titles,
                                [=](const std::string& title) {
                                    if (title != unbound || isExpression)
                                        rewrite([=](QmlText& qml) {
                                            return title == unbound
                                                       ? ""
                                                       : bound(qml, property, sources->named(title), source);
                                        });
                                },
                                "What fits it among the game's variables, the facets, and the fields of the "
                                "row that it lies in."),
                            depth));
    if (read && isText)
        addFormat(form, FormattedValue::of(source), read->kind, rewrite, depth + 1);
    else if (read && isNumber)
        addRange(form, RangedValue::of(source), property.kind() == Takes::Length, rewrite, depth + 1);
}

void addValue(Fields& form, const EditedProperty& property)
{
    const ConditionalValue value = property.value();
    const std::string label = property.name().starts_with("anchors.")
                                  ? property.name().substr(property.name().find('.') + 1)
                                  : property.name();
    const SetText write = [property](const std::string& source) {
        property.change((source.empty() ? "Unset " : "Set ") + property.name(),
                        [source](ConditionalValue& all, QmlText&) {
                            all = {source.empty() ? decltype(all.cases)() : all.cases, source};
                        },
                        {}, true);
    };
    form.push_back(valueField(property, label, value.otherwise, write));
    if (property.isSet())
        form.back().reset = [write] { write({}); };
    for (std::size_t index = 0; index < value.cases.size(); ++index) {
        const Rewrite rewrite = [property, index](const std::function<std::string(QmlText&)>& make) {
            property.change(
                "Set a condition of " + property.name(),
                [=](ConditionalValue& all, QmlText& qml) { all.cases.at(index).condition = make(qml); });
        };
        const std::size_t first = form.size();
        addConditionOf(form, "but when", property, value.cases[index].condition, rewrite, {}, 1);
        form[first].resetIcon = "close";
        form[first].resetName = "Remove this case of " + label;
        form[first].reset = [property, index] {
            property.change("Remove a case of " + property.name(), [index](ConditionalValue& all, QmlText&) {
                all.cases.erase(all.cases.begin() + static_cast<std::ptrdiff_t>(index));
            });
        };
        form.push_back(indented(valueField(property, "then " + label, value.cases[index].value,
                                           [property, index](const std::string& source) {
                                               property.change("Set " + property.name(),
                                                               [=](ConditionalValue& all, QmlText&) {
                                                                   all.cases.at(index).value = source;
                                                               });
                                           }),
                                1));
    }
}

void addNewCase(Fields& form, const std::string& label, const EditedProperty& property, int depth)
{
    const SharedSources sources = sourcesOf(property);
    const std::string source = property.value().otherwise;
    const std::vector cases = property.value().cases;
    if (source.empty() || source.find('\n') != std::string::npos)
        return;
    form.push_back(indented(
        choiceField(
            label,
            cases.empty()       ? ""
            : cases.size() == 1 ? "1 case, below"
                                : std::to_string(cases.size()) + " cases, below",
            conditionTitles(*sources),
            [=](const std::string& title) {
                property.change(
                    "Add a case of " + property.name(), [=](ConditionalValue& value, QmlText& qml) {
                        const std::string other =
                            property.kind() == Takes::Colour
                                ? (source == "Theme.danger" ? "Theme.accent" : "Theme.danger")
                            : source == "true" ? "false"
                                               : source;
                        value.cases.push_back({newCondition(qml, property, sources->named(title)), other});
                    });
            },
            "Gives it another value on one display or input device, or while something holds in the game."),
        depth));
}

void addClickHandler(Fields& form, ScreenEditState& state, std::size_t object)
{
    const EditedProperty handler(state, object, "onClicked");
    const std::string source = state[object].valueOf("onClicked");
    const std::size_t comma = source.starts_with("Actions.send(\"") && source.ends_with(')')
                                  ? source.find("\", ")
                                  : std::string::npos;
    const std::string call = comma == std::string::npos ? source : source.substr(0, comma + 1) + ')';
    const std::string data =
        comma == std::string::npos ? "" : source.substr(comma + 3, source.size() - comma - 4);
    const std::vector handlers = handlersOf(state.game());
    const bool isOwn = std::ranges::count(handlers, call, &decltype(handlers)::value_type::second) > 0;
    const auto write = [&state, object, source, isOwn](const std::function<std::string(QmlText&)>& make) {
        state.changeAsking("Set what a click does",
                           std::array{QmlOutline::Binding{"onClicked", isOwn ? "" : source}},
                           [&state, object, make](QmlText& qml) {
                               const std::string written = state.adopt(qml, make(qml));
                               qml.set(qml.now(object), "onClicked", written);
                           });
    };
    form.push_back(pairedField("On click", call, handlers, [write](const std::string& chosen) {
        write([chosen](QmlText&) { return chosen; });
    }));
    if (!isOwn || !call.starts_with("Actions.") || data.find('\n') != std::string::npos)
        return;
    const auto withData = [call](const std::string& given) {
        return given.empty() ? call : call.substr(0, call.size() - 1) + ", " + given + ')';
    };
    const SharedSources sources = sourcesOf(handler);
    std::vector titles = sources->titles({Fits::Flag, Fits::Number, Fits::Text, Fits::Other});
    titles.insert(titles.begin(), unbound);
    const BindSource* sent = sources->behind(data);
    form.push_back(indented(choiceField(
                                "With",
                                sent           ? sent->title
                                : data.empty() ? unbound
                                               : data,
                                titles,
                                [=](const std::string& title) {
                                    write([=](QmlText& qml) {
                                        return withData(
                                            title == unbound ? "" : handler.hold(qml, sources->named(title)));
                                    });
                                },
                                "What the rule gets as the action's value."),
                            1));
    form.push_back(
        indented(textField(
                     "Value ƒ", data,
                     [=](const std::string& text) { write([=](QmlText&) { return withData(text); }); },
                     R"(Such as 3, "hat" or { "item": "hat" }.)"),
                 1));
}

} // namespace lapidary
