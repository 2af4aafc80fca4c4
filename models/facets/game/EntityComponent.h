#pragma once

#include "facets/Facet.h"
#include "facets/QmlValues.h"

#define LAPIDARY_ENTITY_COMPONENT(FIELD)                                            \
    FIELD(bool, found, false, "Whether the entity is there and has the component.") \
    FIELD(QVariant, fields, QVariantMap(),                                          \
          "An object with the component's fields, which is empty if it is not found.")

namespace lapidary {

/// The first with that name, or none.
[[nodiscard]] Entity entityNamed(const Snapshot& snapshot, const std::string& name);

class EntityComponent : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO("description", "The `component` of the `entity` that its two parameters name. The entity is "
                               "a name or an id, and at first `player`.")
    Q_PROPERTY(QVariant entity READ entity WRITE setEntity NOTIFY entityChanged FINAL)
    Q_PROPERTY(QString component READ component WRITE setComponent NOTIFY componentChanged FINAL)
    LAPIDARY_FACET(EntityComponent, LAPIDARY_ENTITY_COMPONENT)

public:
    EntityComponent() : Facet(QStringLiteral("/player")) {}

    [[nodiscard]] QVariant entity() const { return m_entity; }
    [[nodiscard]] QString component() const { return m_component; }
    void setEntity(const QVariant& entity);
    void setComponent(const QString& component);

    /// The parameter is `component/name` or `component/#id`.
    static Value read(const FacetInput& in, const QVariant& parameter);

    static void project(const Value& fields, Writer& out)
    {
        out.found(!fields.isNothing());
        out.fields(valueToQml(fields).toMap());
    }

Q_SIGNALS:
    void entityChanged();
    void componentChanged();

private:
    [[nodiscard]] bool follow();

    QVariant m_entity = QStringLiteral("player");
    QString m_component;
};

} // namespace lapidary
