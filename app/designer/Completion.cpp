#include "designer/Completion.h"

#include "authoring/screens/QmlQueries.h"
#include "designer/Widgets.h"
#include "facets/Actions.h"
#include "facets/FacetTypes.h"
#include "facets/Shell.h"
#include "theme/Theme.h"

#include <QMetaMethod>

namespace lapidary {
namespace {

using Words = std::map<QString, QString>;

Words membersOf(const QMetaObject& meta)
{
    Words words;
    for (int index = meta.propertyOffset(); index < meta.propertyCount(); ++index)
        words[QLatin1String(meta.property(index).name())] =
            meta.property(index).typeId() == QMetaType::QColor ? QStringLiteral("A colour.") : QString();
    for (int index = meta.methodOffset(); index < meta.methodCount(); ++index) {
        if (const QMetaMethod method = meta.method(index); method.methodType() == QMetaMethod::Method)
            words.try_emplace(QString::fromLatin1(method.name()),
                              u'(' + QString::fromLatin1(method.parameterNames().join(", ")) + u')');
    }
    return words;
}

Words fieldsOfId(std::string_view id, const std::string& text)
{
    QString name;
    for (const QmlQueries::Binding& binding : QmlQueries(text).bindings()) {
        if (name.isEmpty() && binding.name == "id" && binding.value.is(id))
            name = QString::fromUtf8(binding.type);
    }
    const auto type = std::ranges::find(facetTypes(), name, &FacetType::name);
    if (type == facetTypes().end())
        return {};
    Words words{{QStringLiteral("ready"), QStringLiteral("bool: Whether it has values yet.")}};
    for (const QString& parameter : type->parameters)
        words[parameter] = QStringLiteral("A parameter.");
    if (type->isList)
        words.insert({{QStringLiteral("rows"), QStringLiteral("The model for a view.")},
                      {QStringLiteral("count"), QStringLiteral("int: How many rows there are.")}});
    for (const FacetType::Field& field : type->isList ? std::span<const FacetType::Field>() : type->fields)
        words[field.name] = field.type + QStringLiteral(": ") + field.description;
    return words;
}

/// Whether the text ends with the opening quote of a variable's name.
bool opensVariableName(const QmlQueries& head)
{
    const std::vector bindings = head.bindings();
    return !bindings.empty() && bindings.back().name == "name" && bindings.back().value.text == "\"" &&
           (bindings.back().type == "GameVariable" || bindings.back().type == "VariableRows");
}

Words wordsAfter(const QmlQueries& head, const std::string& text, const Game& game)
{
    static const std::map<QString, const QMetaObject*> singletons{
        {QStringLiteral("Theme"), &Theme::staticMetaObject},
        {QStringLiteral("Shell"), &Shell::staticMetaObject},
        {QStringLiteral("Actions"), &Actions::staticMetaObject}};
    Words words;
    if (const QString id = QString::fromUtf8(head.ownerAtEnd()); !id.isEmpty())
        return singletons.contains(id) ? membersOf(*singletons.at(id)) : fieldsOfId(head.ownerAtEnd(), text);
    if (opensVariableName(head)) {
        for (const Variable& one : game.variables)
            words[QString::fromStdString(one.name)] = QString::fromStdString(one.description);
        return words;
    }
    for (const FacetType& type : facetTypes())
        words[type.name] = type.description;
    for (const Widget& widget : widgets())
        words[QLatin1String(widget.type)] = QLatin1String(widget.title);
    return words;
}

} // namespace

std::vector<std::pair<std::string, std::string>> completeQml(const std::string& before,
                                                             const std::string& text, const Game& game)
{
    const std::string_view head(
        before.data(), static_cast<std::size_t>(
                           before.rend() - std::find_if_not(before.rbegin(), before.rend(), isNameLetter)));
    const QString typed = QString::fromStdString(before.substr(head.size()));
    std::vector<std::pair<std::string, std::string>> found;
    for (const auto& [word, meaning] : wordsAfter(QmlQueries(head), text, game)) {
        if (word.startsWith(typed, Qt::CaseInsensitive))
            found.emplace_back(word.toStdString(), meaning.toStdString());
    }
    return found;
}

} // namespace lapidary
