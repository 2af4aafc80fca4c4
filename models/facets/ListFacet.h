#pragma once

#include "facets/Facet.h"
#include "facets/RowModel.h"

namespace lapidary {

/// What the slots of all lists have in common.
class RowSlot : public FacetSlot {
public:
    enum : std::uint8_t { rowsField, countField };

    explicit RowSlot(Source source) : FacetSlot(source, true) {}

    [[nodiscard]] virtual QAbstractItemModel& model() = 0;
    [[nodiscard]] int count() const { return m_count; }

protected:
    void suppliedRows(std::size_t count)
    {
        const int before = std::exchange(m_count, static_cast<int>(count));
        supplied(before == m_count ? 0 : 1U << countField);
    }

private:
    [[nodiscard]] FieldMask differences(const FacetSlot& other) const override
    {
        return 1U << rowsField |
               (m_count == static_cast<const RowSlot&>(other).m_count ? 0 : 1U << countField);
    }

    int m_count = 0;
};

/// A facet whose value is a list. Give `rows` to a view as its model.
class ListFacet : public lapidary::Facet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of the list facets, such as HotbarSlots.")
    Q_PROPERTY(QAbstractItemModel* rows READ rows NOTIFY rowsChanged FINAL)
    Q_PROPERTY(int count READ count NOTIFY countChanged FINAL)

public:
    ListFacet() = default;

    [[nodiscard]] QAbstractItemModel* rows() const
    {
        return slot() ? &static_cast<RowSlot*>(slot())->model() : nullptr;
    }
    [[nodiscard]] int count() const { return slot() ? static_cast<const RowSlot*>(slot())->count() : 0; }

Q_SIGNALS:
    void rowsChanged();
    void countChanged();

protected:
    explicit ListFacet(QVariant parameter) : Facet(std::move(parameter)) {}

private:
    void emitChange(int field) override
    {
        if (field == RowSlot::rowsField)
            Q_EMIT rowsChanged();
        else
            Q_EMIT countChanged();
    }
};

/// A list of one player's.
class PlayerListFacet : public lapidary::ListFacet {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use one of the list facets, such as HotbarSlots.")
    Q_PROPERTY(int player READ playerNumber WRITE setPlayer NOTIFY playerChanged FINAL)

public:
    void setPlayer(int player)
    {
        if (changePlayer(player))
            Q_EMIT playerChanged();
    }

Q_SIGNALS:
    void playerChanged();
};

/// The slot of a list whose rows come all at once: from the shell, from a Value that `Type::read` gives, or
/// from `Type::list` whenever `Type::version` has changed.
template <typename Type>
class WholeListSlot : public RowSlot {
public:
    using Values = typename Type::Values;

    WholeListSlot() : RowSlot(sourceOf<Type>) {}

    QAbstractItemModel& model() override { return m_model; }

    void project([[maybe_unused]] const FacetInput& input) override
    {
        if constexpr (requires { Type::read(input, parameter()); }) {
            if (const Value value = Type::read(input, parameter()); m_read != value)
                put(Type::rowsOf(m_read.emplace(value)));
        } else if constexpr (requires { Type::version(input); }) {
            const Value version(
                static_cast<std::int64_t>(Hasher::of(Type::version(input), input.names->stamp())));
            if (std::exchange(m_read, version) != version)
                put(Type::list(input));
        } else {
            clear();
        }
    }

    void assign(const QVariantMap& fields) override
    {
        std::vector<Values> rows;
        for (const QVariant& row : fields.value(QStringLiteral("rows")).toList())
            rows.push_back(valuesFromMap<Values>(row.toMap()));
        put(std::move(rows));
        restamp(Epoch::None);
        m_read.reset();
    }

    [[nodiscard]] QVariantMap fields() const override { return {{QStringLiteral("rows"), m_model.maps()}}; }

    void put(std::vector<Values> rows) { suppliedRows(m_model.replace(std::move(rows))); }

protected:
    [[nodiscard]] RowModel<Values>& rows() { return m_model; }

private:
    void rearrangeRows() override { m_model.rearrange(); }
    void announceRows() override { m_model.announce(); }

    RowModel<Values> m_model;
    std::optional<Value> m_read;
};

/// The slot of a list that has a `source`. It compares versions of a SharedList, so an update costs what
/// changed and not what there is.
template <typename Type>
class ListSlot final : public WholeListSlot<Type> {
public:
    using Values = typename Type::Values;
    using Writer = typename Type::Writer;

    void project(const FacetInput& input) override
    {
        const Rows& source = Type::source(input);
        RowModel<Values>& model = this->rows();
        bool inPlace = m_names == input.names && m_source.size() == source.size();
        if (inPlace) {
            source.forEachChange(m_source, [&](std::size_t row, const auto& before, const auto& now) {
                inPlace = inPlace && Type::keyOf(before) == Type::keyOf(now);
                if (!inPlace)
                    return;
                Writer out{model.values(row)};
                Type::project(input, now, out);
                model.noteChange(row, out.changed);
            });
        }
        this->suppliedRows(inPlace ? source.size() : model.replace(projectAll(input, source)));
        m_source = source;
        m_names = input.names;
    }

    void assign(const QVariantMap& fields) override
    {
        WholeListSlot<Type>::assign(fields);
        m_names = nullptr;
    }

private:
    using Rows = std::remove_cvref_t<decltype(Type::source(std::declval<FacetInput>()))>;

    static std::vector<Values> projectAll(const FacetInput& input, const Rows& source)
    {
        std::vector<Values> rows(source.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            Writer out{rows[row]};
            out.key(Type::keyOf(source[row]));
            Type::project(input, source[row], out);
        }
        return rows;
    }

    /// What the rows were projected from, unless `m_names` is null.
    Rows m_source;
    const GameNames* m_names = nullptr;
};

template <typename Type>
[[nodiscard]] std::unique_ptr<FacetSlot> makeListSlot()
{
    if constexpr (requires { Type::ownSlot(); })
        return Type::ownSlot();
    else if constexpr (requires(const FacetInput& input) { Type::source(input); })
        return std::make_unique<ListSlot<Type>>();
    else
        return std::make_unique<WholeListSlot<Type>>();
}

} // namespace lapidary

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
/// Gives a ListFacet a role for each field, one of which is `key`. The class adds
///
///     static const SharedList<Row>& source(const FacetInput& in);
///     static Key keyOf(const Row& row);     // different for each row
///     static void project(const FacetInput& in, const Row& row, Writer& out);
///
/// or what a WholeListSlot asks for, or `static std::unique_ptr<FacetSlot> ownSlot()`.
#define LAPIDARY_LIST(Class, FIELDS)                                               \
    LAPIDARY_FIELDS(FIELDS)                                                        \
private:                                                                           \
    [[nodiscard]] std::unique_ptr<::lapidary::FacetSlot> makeSlot() const override \
    {                                                                              \
        return ::lapidary::makeListSlot<Class>();                                  \
    }
// NOLINTEND(bugprone-macro-parentheses)
