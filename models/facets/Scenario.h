#pragma once

#include "content/Game.h"

#include <QVariantMap>

namespace lapidary {

class FacetHub;
struct JsonValue;
struct Snapshot;

/// Made-up values for facets and for a game's variables, which may change over time.
class Scenario {
public:
    struct Moment {
        /// By the key of a slot, each a map of fields.
        QVariantMap facets;
        std::map<std::size_t, Value> variables;
    };

    static constexpr double longestSeconds = 3600;

    Scenario() = default;
    /// Throws Error with every fault, each as `file:line: cause`.
    Scenario(const JsonValue& root, const std::string& file, const Game& game);

    /// The values at a time. A number is interpolated between the keys that name it. All else changes at its
    /// key.
    [[nodiscard]] Moment at(double seconds) const;
    /// Its length, after which it loops, or 0 if it never changes.
    [[nodiscard]] double seconds() const { return m_seconds; }
    /// What the screen is opened with.
    [[nodiscard]] const QVariantMap& properties() const { return m_properties; }

private:
    class Reader;
    using Track = std::map<double, QVariant>;
    struct VariableTrack {
        Track track;
        bool isWhole = false;
    };

    std::map<std::pair<QString, QString>, Track> m_fields;
    std::map<std::size_t, VariableTrack> m_variables;
    double m_seconds = 0;
    QVariantMap m_properties;
};

[[nodiscard]] Named<Asset> scenariosOf(const Game& game, Faults& faults);
/// The file of a scenario that has the variables, and what the facets in use show of the world.
[[nodiscard]] std::string captureScenario(const FacetHub& hub, const Snapshot& snapshot);
/// A variant as JSON on one line.
[[nodiscard]] std::string jsonOfVariant(const QVariant& value);
/// Throws Error.
[[nodiscard]] QVariant variantOfJson(const std::string& json);

} // namespace lapidary
