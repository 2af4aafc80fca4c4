#pragma once

#include <QJSValue>
#include <QObject>

namespace lapidary::bench {

/// What facets are measured against: a hand-written property, and a whole state as one JavaScript object.
class BareStats : public QObject {
    Q_OBJECT
    Q_PROPERTY(int health READ health NOTIFY healthChanged FINAL)
    Q_PROPERTY(QJSValue state READ state WRITE setState NOTIFY stateChanged FINAL)

public:
    [[nodiscard]] int health() const { return m_health; }
    void setHealth(int health)
    {
        if (std::exchange(m_health, health) != health)
            Q_EMIT healthChanged();
    }

    [[nodiscard]] QJSValue state() const { return m_state; }
    void setState(QJSValue state)
    {
        m_state = std::move(state);
        Q_EMIT stateChanged();
    }

Q_SIGNALS:
    void healthChanged();
    void stateChanged();

private:
    int m_health = 0;
    QJSValue m_state;
};

} // namespace lapidary::bench
