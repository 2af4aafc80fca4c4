#include "platform/ScreenSaver.h"

namespace lapidary {

void ScreenSaver::setInhibited(bool inhibited)
{
    if (inhibited == m_cookie.has_value() || (m_cookie && !m_cookie->isFinished()))
        return;
    if (!m_bus)
        m_bus = QDBusConnection::sessionBus();
    const auto call = [&bus = *m_bus](const QString& method, const QVariantList& arguments) {
        const QString service = QStringLiteral("org.freedesktop.ScreenSaver");
        QDBusMessage message = QDBusMessage::createMethodCall(
            service, QStringLiteral("/org/freedesktop/ScreenSaver"), service, method);
        message.setArguments(arguments);
        return bus.asyncCall(message);
    };
    if (!m_cookie) {
        m_cookie = call(QStringLiteral("Inhibit"),
                        {QStringLiteral("Lapidary"), QStringLiteral("A gamepad is in use")});
        return;
    }
    if (m_cookie->isValid())
        call(QStringLiteral("UnInhibit"), {m_cookie->value()});
    m_cookie.reset();
}

} // namespace lapidary
