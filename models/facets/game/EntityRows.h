#pragma once

#include "facets/ListFacet.h"

#define LAPIDARY_ENTITY_ROWS(FIELD)                                                          \
    FIELD(QString, key, {}, "The entity's id as text.")                                      \
    FIELD(QVariant, entityId, {}, "Its id, as `WorldAnchor` and `EntityComponent` take it.") \
    FIELD(QString, name, {}, "Its name, or empty.")                                          \
    FIELD(QString, prefab, {}, "Its prefab.")                                                \
    FIELD(QVariant, components, QVariantMap(),                                               \
          "An object with the fields of each component that `reads` names, or else `having`.")

namespace lapidary {

class EntityRows : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    Q_CLASSINFO(
        "description",
        "A list of the entities `having` a component, or all of a list of them, and of a `prefab` if "
        "that is given. `reads` limits `components` to some of those, which spares the cost of one that "
        "changes in every tick. Scripts can also call the first parameter `with`, which is a keyword in QML.")
    Q_PROPERTY(QVariant with READ with WRITE setWith NOTIFY withChanged FINAL)
    /// `with` is a keyword in QML, so only scripts and a Binding can name that.
    Q_PROPERTY(QVariant having READ with WRITE setWith NOTIFY withChanged FINAL)
    Q_PROPERTY(QString prefab READ prefab WRITE setPrefab NOTIFY prefabChanged FINAL)
    Q_PROPERTY(QVariant reads READ reads WRITE setReads NOTIFY readsChanged FINAL)
    LAPIDARY_LIST(EntityRows, LAPIDARY_ENTITY_ROWS)

public:
    EntityRows() : ListFacet(QStringLiteral("")) {}

    [[nodiscard]] QVariant with() const { return m_with; }
    [[nodiscard]] QString prefab() const { return m_prefab; }
    [[nodiscard]] QVariant reads() const { return m_reads; }
    void setReads(const QVariant& reads);
    void setWith(const QVariant& with);
    void setPrefab(const QString& prefab);

    [[nodiscard]] static std::unique_ptr<FacetSlot> ownSlot();

Q_SIGNALS:
    void withChanged();
    void prefabChanged();
    void readsChanged();

private:
    /// The parameter is the components with commas between them, and then `:prefab` if there is one. A `?`
    /// stands before those that are not read.
    [[nodiscard]] bool follow();

    QVariant m_with;
    QVariant m_reads;
    QString m_prefab;
};

} // namespace lapidary
