#include "designer/Completion.h"

#include "designer/ScreenTemplates.h"
#include "facets/Actions.h"
#include "facets/FacetTypes.h"
#include "facets/Shell.h"
#include "theme/Theme.h"

#include <QMetaMethod>
#include <QRegularExpression>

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

/// By a search, since the text is seldom whole QML while it is typed.
Words fieldsOfId(const QString& id, const QString& text)
{
    const QString name = QRegularExpression(QStringLiteral(R"((\w+)\s*\{[^{}]*?\bid\s*:\s*%1\b)").arg(id))
                             .match(text)
                             .captured(1);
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

Words wordsAfter(const QString& head, const QString& text, const Game& game)
{
    static const QRegularExpression owner(QStringLiteral(R"((\w+)\.$)"));
    static const QRegularExpression variable(
        QStringLiteral(R"(\b(GameVariable|VariableRows)\s*\{[^{}]*\bname\s*:\s*"$)"));
    static const std::map<QString, const QMetaObject*> singletons{
        {QStringLiteral("Theme"), &Theme::staticMetaObject},
        {QStringLiteral("Shell"), &Shell::staticMetaObject},
        {QStringLiteral("Actions"), &Actions::staticMetaObject}};
    Words words;
    if (const QString id = owner.match(head).captured(1); !id.isEmpty())
        return singletons.contains(id) ? membersOf(*singletons.at(id)) : fieldsOfId(id, text);
    if (variable.match(head).hasMatch()) {
        for (const Variable& one : game.variables)
            words[QString::fromStdString(one.name)] = QString::fromStdString(one.description);
        return words;
    }
    for (const FacetType& type : facetTypes())
        words[type.name] = type.description;
    for (const Widget& widget : widgets())
        words[QLatin1String(widget.type)] = QLatin1String(widget.module);
    return words;
}

} // namespace

std::vector<std::pair<std::string, std::string>> completeQml(const std::string& before,
                                                             const std::string& text, const Game& game)
{
    constexpr qsizetype reach = 400;
    const QString tail = QString::fromStdString(before).right(reach);
    const qsizetype start = tail.lastIndexOf(QRegularExpression(QStringLiteral("\\W"))) + 1;
    std::vector<std::pair<std::string, std::string>> found;
    for (const auto& [word, meaning] : wordsAfter(tail.left(start), QString::fromStdString(text), game)) {
        if (word.startsWith(tail.mid(start), Qt::CaseInsensitive))
            found.emplace_back(word.toStdString(), meaning.toStdString());
    }
    return found;
}

} // namespace lapidary
