#include "designer/PreviewDriver.h"

#include "authoring/document/Forms.h"
#include "facets/FacetTypes.h"
#include "facets/QmlValues.h"
#include "formats/Json.h"

namespace lapidary {

PreviewDriver::PreviewDriver(PreviewSession& session, QMargins unsafe,
                             std::function<void(const std::string&)> log)
    : m_session(&session),
      m_margins(
          mapOfValues(SafeMargins::Values{unsafe.left(), unsafe.top(), unsafe.right(), unsafe.bottom()})),
      m_log(std::move(log))
{
    m_since.start();
}

void PreviewDriver::supply(FacetSlot& slot)
{
    if (std::exchange(m_edition, m_session->edition()) != m_session->edition())
        m_unmocked.clear();
    QVariantMap mock = slot.key() == u"SafeMargins" ? m_margins : QVariantMap();
    mock.insert(m_session->mockOf(slot.key()));
    // Cache the unmocked values: projecting each time would change a mocked field and back, and signal it.
    if (mock.isEmpty() || !m_unmocked.contains(slot.key()))
        m_session->source().supply(slot);
    if (mock.isEmpty()) {
        m_unmocked.remove(slot.key());
    } else {
        if (!m_unmocked.contains(slot.key()))
            m_unmocked.insert(slot.key(), slot.fields());
        QVariantMap fields = m_unmocked[slot.key()];
        fields.insert(mock);
        slot.assign(fields);
    }
    count(slot);
}

void PreviewDriver::count(FacetSlot& slot)
{
    auto* list = dynamic_cast<RowSlot*>(&slot);
    const QString key = slot.key();
    if (!list) {
        for (FieldMask rest = slot.holders().empty() ? 0 : slot.changed() & ~FacetSlot::readyBit; rest != 0;
             rest &= rest - 1)
            ++m_counts[key][std::countr_zero(rest)];
        return;
    }
    // A slot has no holders when it is first supplied.
    if (!slot.holders().empty())
        return;
    const auto note = [this, key, list](int field) {
        if (!list->holders().empty())
            ++m_counts[key][field];
    };
    QAbstractItemModel* model = &list->model();
    QObject::connect(model, &QAbstractItemModel::dataChanged, &m_listener,
                     [note](const auto&, const auto&, const QList<int>& roles) {
                         for (const int role : roles)
                             note(role - roleOf(0));
                     });
    const auto noteRows = [note] { note(rearranged); };
    QObject::connect(model, &QAbstractItemModel::rowsInserted, &m_listener, noteRows);
    QObject::connect(model, &QAbstractItemModel::rowsMoved, &m_listener, noteRows);
    QObject::connect(model, &QAbstractItemModel::rowsRemoved, &m_listener, noteRows);
}

void PreviewDriver::resetCounts()
{
    m_counts.clear();
    m_since.start();
}

bool PreviewDriver::send(const Action& action)
{
    const bool isOwn = action.kind == actions::named;
    std::vector parts{jsonString(nameOfAction(action))};
    if (!action.value.isNothing())
        parts.push_back(jsonOfVariant(valueToQml(action.value)));
    else if (!isOwn)
        parts.push_back(plainNumber(action.x) + (action.y == 0 ? "" : ", " + plainNumber(action.y)));
    m_log("Actions.send(" + joined(parts, ", ") + ')');
    return m_session->source().send(action);
}

void PreviewDriver::dispatch(const ShellCommand& command)
{
    const std::string arguments = jsonOfVariant(command.arguments());
    // Every press plays a cue, which would flood the log.
    if (!command.as<shell::PlayCue>())
        m_log(std::string("Shell.") + command.name() + '(' + arguments.substr(1, arguments.size() - 2) + ')');
    m_session->source().dispatch(command);
}

} // namespace lapidary
