#pragma once

#include "facets/FacetHub.h"
#include "facets/MockDriver.h"
#include "gameplay/survival/Survival.h"
#include "theme/Theme.h"

#include <QQmlEngine>

namespace lapidary::test {

/// The mock driver behind the facets of a QML test.
class Mock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    [[nodiscard]] static MockDriver& driver()
    {
        static MockDriver instance;
        return instance;
    }

    [[nodiscard]] static ThemeSource& theme()
    {
        static ThemeSource instance;
        return instance;
    }

    // NOLINTBEGIN(readability-convert-member-functions-to-static): QML calls them on the singleton
    Q_INVOKABLE void set(const QVariantMap& facets) { driver().set(facets); }
    Q_INVOKABLE void setLook(double scale, bool showsFocus)
    {
        theme().setOptions({scale, false, true, showsFocus});
    }
    Q_INVOKABLE void allowMotion() { theme().setOptions({}); }
    Q_INVOKABLE void reset() { driver().reset(); }
    /// The places of the `selectSlot` actions that were sent.
    [[nodiscard]] Q_INVOKABLE QVariantList selectedSlots() const
    {
        QVariantList places;
        for (const Action& action : driver().actions()) {
            if (action.kind == actions::selectSlot)
                places << static_cast<int>(action.x);
        }
        return places;
    }
    // NOLINTEND(readability-convert-member-functions-to-static)
};

/// Prepares each test's engine.
class Setup : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void qmlEngineAvailable(QQmlEngine* engine)
    {
        engine->addImportPath(QStringLiteral("qrc:/qt/qml"));
        m_hub.setDriver(&Mock::driver());
        m_hub.serve(*engine);
        Mock::theme().serve(*engine);
    }

private:
    FacetHub m_hub;
};

} // namespace lapidary::test
