### Why the server refused a request.

error-no-token = You have no seat at this table on this device.
error-weak-token = A token of your own takes 32 to 128 letters, digits, “-” or “_”.
error-no-player = This browser does not keep the site’s cookie, by which your games are yours. Allow cookies for this site.
error-link-spent = This link has been used, has run out or was cut short. Make a new one on your other device.
error-too-many-devices = You can have at most { $limit } devices. Sign one out first.
error-player-full = The server has no more room for you: it keeps { $megabytes } MB and { $tables } tables for each player. Save everything to a file, and delete it here to start afresh.
error-not-a-friend = You can invite only somebody you have played with. Send the link instead.
error-foreign-origin = The server took this request for another web site’s. If it is behind a proxy, start it with --public-url.
error-unknown-host = This server does not answer to the name { $host }. Start it with --public-url.
error-no-such-table = There is no such table. Check that the link is whole.
error-no-such-route = The server does not know this request. Reload the page.
error-wrong-method = The server does not know this request. Reload the page.
error-body-too-slow = The request took too long to arrive. Try again.
error-body-too-large = That is too large: the server takes up to { $limit } bytes.
error-too-fast = Too many requests have come from your network. Try again in { $seconds } s.
error-too-many-connections = The server has too many connections. Try again shortly.
error-too-many-bytes = Too much has been sent or saved from your address. Try again in { $seconds } s.
error-head-too-large = The request is too long. Clearing this site’s cookies may help.
error-storage-damaged = The server’s database is damaged. Tell its owner, who must restore it from a backup.
error-server-busy = The server has too much to do. Try again shortly.
error-job-too-long = The work was stopped after { $seconds } s. Ask for less.
error-storage-failed = The server cannot save or read games just now. Earlier moves are safe; try again shortly.
error-unreadable-table = This table is damaged, or was saved by a newer version.
error-server-bug = Something went wrong in the server. Its log says more.
