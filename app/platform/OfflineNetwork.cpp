#include "platform/OfflineNetwork.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QQmlEngine>
#include <QQmlNetworkAccessManagerFactory>

namespace lapidary {
namespace {

class Refusal final : public QNetworkReply {
public:
    Refusal(const QNetworkRequest& request, QObject* parent) : QNetworkReply(parent)
    {
        setRequest(request);
        setUrl(request.url());
        setError(ContentAccessDenied, QStringLiteral("games cannot load from the network"));
        open(ReadOnly);
        const auto finish = [this] {
            setFinished(true);
            Q_EMIT errorOccurred(error());
            Q_EMIT finished();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    }

    void abort() override {}

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
};

class OfflineManager final : public QNetworkAccessManager {
public:
    using QNetworkAccessManager::QNetworkAccessManager;

protected:
    QNetworkReply* createRequest(Operation operation, const QNetworkRequest& request,
                                 QIODevice* body) override
    {
        const QUrl url = request.url();
        const bool local =
            url.scheme() == u"data" || url.scheme() == u"qrc" || (url.isLocalFile() && url.host().isEmpty());
        return local ? QNetworkAccessManager::createRequest(operation, request, body)
                     : new Refusal(request, this);
    }
};

class OfflineFactory final : public QQmlNetworkAccessManagerFactory {
public:
    QNetworkAccessManager* create(QObject* parent) override { return new OfflineManager(parent); }
};

} // namespace

void refuseNetwork(QQmlEngine& engine)
{
    static OfflineFactory factory;
    engine.setNetworkAccessManagerFactory(&factory);
}

} // namespace lapidary
