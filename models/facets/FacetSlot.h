#pragma once

#include "facets/FacetInput.h"
#include "facets/Fields.h"

#include <vector>

namespace lapidary {

class Facet;

/// The values of one facet type and parameter, which all its holders share.
///
/// A driver calls one of `project`, `assign` and `clear`. They store the new values and signal nothing; the
/// hub does that once every slot has been supplied.
class FacetSlot {
public:
    static constexpr FieldMask readyBit = 1U << 31;

    /// What the values come from.
    enum class Source : std::uint8_t {
        /// The snapshots of a world.
        World,
        /// The same, but outside a world the game's variables still have values.
        Game,
        /// The shell, which puts them there when they change.
        Shell
    };

    FacetSlot(Source source, bool isList) : m_source(source), m_isList(isList) {}
    Q_DISABLE_COPY_MOVE(FacetSlot)
    virtual ~FacetSlot() = default;

    /// Such as `PlayerStats`, `HotbarSlot/3` with a parameter, or `PlayerStats/@2` for a player other than
    /// the first.
    [[nodiscard]] const QString& key() const { return m_key; }
    [[nodiscard]] int player() const { return m_player; }
    [[nodiscard]] bool isReady() const { return m_ready; }

    [[nodiscard]] const std::vector<Facet*>& holders() const { return m_holders; }
    /// The fields that have changed in this update.
    [[nodiscard]] FieldMask changed() const { return m_changed; }
    /// The newest values, as `assign` takes them.
    [[nodiscard]] virtual QVariantMap fields() const = 0;

    [[nodiscard]] Source source() const { return m_source; }
    /// Sets the stamp of the values, and returns whether it was another. Assigning and clearing reset it.
    bool restamp(Epoch stamp) { return std::exchange(m_stamp, stamp) != stamp; }

    virtual void project(const FacetInput& input) = 0;
    /// Fields that are not named take their defaults.
    virtual void assign(const QVariantMap& fields) = 0;
    /// Back to the defaults, and not ready.
    void clear()
    {
        const bool wasReady = std::exchange(m_ready, true);
        assign({});
        m_stamp = Epoch::None;
        m_ready = false;
        m_changed |= wasReady ? readyBit : 0;
    }

protected:
    [[nodiscard]] const QVariant& parameter() const { return m_parameter; }

    /// Notes that values were stored.
    void supplied(FieldMask changed)
    {
        m_changed |= changed | (m_ready ? 0 : readyBit);
        m_ready = true;
    }

private:
    friend class Facet;
    friend class FacetHub;

    /// The fields that differ from another slot of the same type.
    [[nodiscard]] virtual FieldMask differences(const FacetSlot& other) const = 0;
    /// For lists: first inserts, moves and removes rows, then reports the changed ones.
    virtual void rearrangeRows() {}
    virtual void announceRows() {}

    QString m_key;
    QVariant m_parameter;
    int m_player = 1;
    std::vector<Facet*> m_holders;
    FieldMask m_changed = 0;
    bool m_ready = false;
    Epoch m_stamp = Epoch::None;
    Source m_source;
    bool m_isList;
};

/// A facet type says `static constexpr auto from = ...` unless it is projected from a world.
template <typename Type>
inline constexpr FacetSlot::Source sourceOf = [] {
    if constexpr (requires { Type::from; })
        return Type::from;
    else
        return FacetSlot::Source::World;
}();

} // namespace lapidary
