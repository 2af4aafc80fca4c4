#include "facets/QmlValues.h"

#include "content/ValueType.h"

#include <QJSValue>

#include <cmath>

namespace lapidary {
namespace {

Value fromNumber(double number)
{
    if (!std::isfinite(number))
        throw Error("a number that is sent must be finite");
    return number == std::floor(number) && std::abs(number) <= maxSafeInteger
               ? Value(static_cast<std::int64_t>(number))
               : number;
}

Value convert(const QVariant& value, int depth, int& count)
{
    if (depth >= Value::maxDepth || ++count > ValueType::maxEntries)
        throw Error("what is sent is nested too deeply, or holds more than " +
                    std::to_string(ValueType::maxEntries) + " values");
    if (value.typeId() == qMetaTypeId<QJSValue>())
        return convert(value.value<QJSValue>().toVariant(), depth + 1, count);
    switch (value.typeId()) {
    case QMetaType::UnknownType:
    case QMetaType::Nullptr:
        return {};
    case QMetaType::Bool:
        return value.toBool();
    case QMetaType::Int:
    case QMetaType::UInt:
    case QMetaType::LongLong:
    case QMetaType::Double:
        return fromNumber(value.toDouble());
    case QMetaType::QString:
        return value.toString().toStdString();
    case QMetaType::QStringList:
    case QMetaType::QVariantList: {
        Value::List list;
        for (const QVariant& entry : value.toList())
            list.push_back(convert(entry, depth + 1, count));
        return list;
    }
    case QMetaType::QVariantMap: {
        Value::Record record;
        const QVariantMap fields = value.toMap();
        for (const auto& [name, field] : fields.asKeyValueRange())
            record.emplace_back(name.toStdString(), convert(field, depth + 1, count));
        return record;
    }
    default:
        throw Error("only numbers, text, booleans, arrays and plain objects can be sent");
    }
}

} // namespace

QVariant valueToQml(const Value& value)
{
    if (value.as<bool>())
        return value.flag();
    if (value.as<std::int64_t>() || value.as<double>())
        return value.number();
    if (value.as<std::string>())
        return QString::fromStdString(value.text());
    if (value.as<Entity>())
        return static_cast<double>(value.entity().id());
    if (value.as<Value::List>()) {
        QVariantList list;
        for (const Value& entry : value.list())
            list.append(valueToQml(entry));
        return list;
    }
    QVariantMap fields;
    for (const auto& [name, field] : value.record())
        fields.insert(QString::fromStdString(name), valueToQml(field));
    return value.isNothing() ? QVariant() : fields;
}

Value valueFromQml(const QVariant& value)
{
    int count = 0;
    return convert(value, 0, count);
}

} // namespace lapidary
