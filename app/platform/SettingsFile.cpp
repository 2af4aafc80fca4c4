#include "platform/SettingsFile.h"

#include "content/InputActions.h"
#include "core/Files.h"
#include "platform/GameLocation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace lapidary {
namespace {

constexpr int settingsFormat = 1;
constexpr std::size_t maxEntries = 4096;

using Values = UserSettings::Values;

std::pair<double, double> boundsOf(std::string_view name)
{
    static const std::map<std::string_view, std::pair<double, double>> bounds{
        {"viewRadius", {minViewRadius, maxViewRadius}},
        {"detailRadius", {minViewRadius, maxDetailRadius}},
        {"fieldOfView", {40, 110}},
        {"sensitivity", {0.1, 4}},
        {"deadZone", {0, 0.6}},
        {"uiScale", {0.75, 1.5}},
        {"screenMargin", {0, 0.1}}};
    const auto found = bounds.find(name);
    return found == bounds.end() ? std::pair(0.0, 1.0) : found->second;
}

void readValues(ObjectReader& root, Values& values)
{
    Values::forEachField([&]<typename T>(int, const char* name, T Values::*member) {
        const ValueReader given = root.optional(name);
        const auto [low, high] = boundsOf(name);
        T& value = values.*member;
        if constexpr (std::is_same_v<T, bool>)
            value = given.flag(value);
        else if constexpr (std::is_same_v<T, int>)
            value = given.integer(static_cast<int>(low), static_cast<int>(high), value);
        else if constexpr (std::is_same_v<T, double>)
            value = given.exact(low, high, value);
        else
            value = QString::fromStdString(given.text());
    });
}

Rebindings readRebindings(const ValueReader& game)
{
    Rebindings actions;
    for (const ValueReader& value : game.members(maxEntries)) {
        value.object([&](ObjectReader& object) { readInputs(object, actions[value.key()]); });
    }
    return actions;
}

QJsonObject rebindingsToJson(const Rebindings& actions)
{
    const auto listOf = [](const std::vector<std::string>& inputs) {
        QJsonArray list;
        for (const std::string& input : inputs)
            list.append(QString::fromStdString(input));
        return list;
    };
    QJsonObject object;
    for (const auto& [name, action] : actions) {
        object.insert(QString::fromStdString(name), QJsonObject{{QStringLiteral("keys"), listOf(action.keys)},
                                                                {QStringLiteral("pad"), listOf(action.pad)},
                                                                {QStringLiteral("touch"), action.touch}});
    }
    return object;
}

/// `theirs`, with what has changed from `base` to `ours`.
QJsonObject mergeChanges(const QJsonObject& base, const QJsonObject& ours, QJsonObject theirs)
{
    for (const QString& key : base.keys() + ours.keys()) {
        if (base[key] == ours[key])
            continue;
        if (!ours.contains(key))
            theirs.remove(key);
        else if (ours[key].isObject() && theirs.value(key).isObject())
            theirs[key] =
                mergeChanges(base[key].toObject(), ours[key].toObject(), theirs.value(key).toObject());
        else
            theirs[key] = ours[key];
    }
    return theirs;
}

} // namespace

SettingsFile::SettingsFile(std::filesystem::path path) : m_path(std::move(path))
{
    if (std::error_code ignored; std::filesystem::exists(m_path, ignored))
        read();
    m_saved = toJson();
}

void SettingsFile::read()
{
    std::optional<std::string> bytes;
    try {
        const std::string file = pathText(m_path);
        bytes = readFile(m_path, maxJsonMiB);
        const JsonValue json = parseJson(*bytes, file);
        Faults faults;
        ValueReader(&json, file, faults).object([&](ObjectReader& root) {
            m_newer = root.optional("format").integer(1, std::numeric_limits<int>::max(), 1) > settingsFormat;
            if (m_newer)
                throw Error(
                    file, "is from a newer version of Lapidary, so settings last only until this one closes");
            readValues(root, values);
            for (const ValueReader& game : root.optional("bindings").members(maxEntries))
                rebindings[game.key()] = readRebindings(game);
            for (const ValueReader& game : root.optional("pinned").members(maxEntries))
                pins[game.key()] = game.text();
            for (const ValueReader& folder : root.optional("recentGames").elements(maxEntries))
                recentGames << QString::fromStdString(folder.text());
        });
        faults.raise();
    } catch (const Error& error) {
        m_problem = error.what();
        std::error_code ignored;
        m_damaged = !m_newer && (bytes || std::filesystem::file_size(m_path, ignored) > maxJsonMiB << 20);
    }
}

void SettingsFile::set(const QString& name, const QVariant& value)
{
    std::vector<std::string> names;
    bool found = false;
    Values::forEachField([&]<typename T>(int, const char* field, T Values::*member) {
        names.emplace_back(field);
        if (name != QLatin1String(field))
            return;
        found = true;
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
            if (name == u"quality" && !qualityNamed(value.toString().toStdString()))
                throw Error(R"(the setting "quality" takes "low", "medium" or "high")");
            values.*member = value.value<T>();
        } else {
            bool isNumber = false;
            const double number = value.toDouble(&isNumber);
            if (!isNumber || std::isnan(number))
                throw Error("the setting " + inQuotes(field) + " takes a number");
            const double held = std::clamp(number, boundsOf(field).first, boundsOf(field).second);
            values.*member =
                static_cast<T>(std::is_same_v<T, int> ? std::round(held) : std::round(held * 1000) / 1000);
        }
    });
    if (!found)
        throw Error(noSuch("setting", name.toStdString(), names));
}

Quality SettingsFile::quality() const
{
    const std::optional chosen = qualityNamed(values.quality.toStdString());
    return chosen ? *chosen : qualityOfMachine();
}

QJsonObject SettingsFile::toJson() const
{
    QJsonObject bindings;
    for (const auto& [game, actions] : rebindings)
        bindings.insert(QString::fromStdString(game), rebindingsToJson(actions));
    QJsonObject pinned;
    for (const auto& [game, achievement] : pins) {
        if (!achievement.empty())
            pinned.insert(QString::fromStdString(game), QString::fromStdString(achievement));
    }
    QJsonObject root{{QStringLiteral("format"), settingsFormat},
                     {QStringLiteral("bindings"), bindings},
                     {QStringLiteral("pinned"), pinned},
                     {QStringLiteral("recentGames"), QJsonArray::fromStringList(recentGames)}};
    Values::forEachField(
        [&](int, const char* name, auto member) { root.insert(QLatin1String(name), values.*member); });
    return root;
}

void SettingsFile::save()
{
    makeFolder(m_path.parent_path());
    QLockFile lock(fromPath(m_path) + QStringLiteral(".lock"));
    // If the folder cannot be written, the write below says so.
    lock.tryLock(2000);
    const SettingsFile theirs(m_path);
    if (theirs.m_newer)
        return;
    if (!theirs.m_problem.empty() && !theirs.m_damaged)
        throw Error(theirs.m_problem);

    const QJsonObject ours = toJson();
    // What could not be read of a damaged file is filled in from what is known here.
    QJsonObject merged = theirs.m_damaged ? ours : mergeChanges(m_saved, ours, theirs.m_saved);
    if (const QLatin1String recent("recentGames"); ours[recent] != m_saved[recent]) {
        QStringList games = recentGames.mid(0, 1) + theirs.recentGames + recentGames;
        games.removeDuplicates();
        merged[recent] = QJsonArray::fromStringList(games.mid(0, maxRecentGames));
    }
    if (std::error_code ignored; theirs.m_damaged && !isReadOnly(m_path))
        std::filesystem::rename(m_path, std::filesystem::path(m_path) += ".damaged", ignored);
    writeFileAtomically(m_path, QJsonDocument(merged).toJson().toStdString());
    m_saved = ours;
}

} // namespace lapidary
