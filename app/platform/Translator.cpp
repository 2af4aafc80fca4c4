#include "platform/Translator.h"
#include "content/Translations.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>

namespace lapidary {
namespace {

constexpr auto shellFolder = QLatin1String(":/lapidary/translations");

/// The first of the wanted languages that is available, with or without its country.
QString pick(const QStringList& wanted, const QStringList& known)
{
    for (const QString& language : wanted) {
        for (const std::string& code : fallbacksOf(language.toStdString())) {
            if (known.contains(QString::fromStdString(code)))
                return QString::fromStdString(code);
        }
    }
    return QStringLiteral("en");
}

QString labelOf(const QString& language)
{
    const QLocale locale(language);
    if (language == u"en" || locale.language() == QLocale::C)
        return language == u"en" ? QStringLiteral("English") : language;
    return locale.nativeLanguageName() +
           (language.contains(u'_') ? QStringLiteral(" (%1)").arg(locale.nativeTerritoryName()) : QString());
}

/// Lengthens a text by two fifths, as German or Finnish would. Placeholders for arguments stay, and so do
/// a dialogue's expressions and markup.
QString stretch(const QString& text)
{
    static const QString plain = QStringLiteral("aeiouyAEIOUcnsz");
    static const QString accented = QStringLiteral("áéîöûýÅÉÏØÜçñšž");
    QString longer;
    int brackets = 0;
    for (const QChar letter : text) {
        brackets += letter == u'{' || letter == u'['                     ? 1
                    : brackets > 0 && (letter == u'}' || letter == u']') ? -1
                                                                         : 0;
        const qsizetype at =
            brackets > 0 || longer.endsWith(u'%') || longer.endsWith(u"%L") ? -1 : plain.indexOf(letter);
        longer += at < 0 ? letter : accented[at];
    }
    for (qsizetype added = 2; added * 5 < text.size() * 2; ++added)
        longer += added % 8 == 2 ? u' ' : u'·';
    return text.isEmpty() ? text : u'[' + longer + u']';
}

} // namespace

Translator::Translator()
{
    QCoreApplication::installTranslator(this);
}

void Translator::choose(const QString& setting, const Game* game)
{
    QStringList known{QStringLiteral("en")};
    for (const QFileInfo& file : QDir(shellFolder).entryInfoList(QDir::Files))
        known << file.baseName();
    if (game) {
        for (const auto& translation : game->translations)
            known << QString::fromStdString(translation.first);
    }
    known.sort();
    known.removeDuplicates();

    const QLocale system = QLocale::system();
    m_stretches = setting == stretched;
    const QString language =
        pick(QStringList{m_stretches ? QStringLiteral("en") : setting} + system.uiLanguages(), known);
    m_language = language.toStdString();
    m_texts = game ? translationFor(*game, m_language) : Translation();
    // A language that the shell lacks leaves this empty.
    static_cast<void>(m_shell.load(language, shellFolder));

    const QLocale locale = QLocale(language).language() == system.language() ? system : QLocale(language);
    QLocale::setDefault(locale);
    m_locale = {language, locale.name(), locale.decimalPoint(), locale.textDirection() == Qt::RightToLeft};
    m_languages = {{QString(), QCoreApplication::translate("Translator", "As the system")}};
    for (const QString& one : known)
        m_languages.push_back({one, labelOf(one)});
}

QString Translator::translate(const char* context, const char* text, const char* remark, int count) const
{
    // Qt's own texts, such as the names of keys, are not the screens'.
    if (m_stretches && (context[0] != 'Q' || context[1] > 'Z'))
        return stretch(QString::fromUtf8(text));
    const std::string own = translatedText(m_texts, text, m_language, count);
    return own.empty() ? m_shell.translate(context, text, remark, count) : QString::fromStdString(own);
}

} // namespace lapidary
