class KilnServiceApi(object):
    def kiln_service_fire_kiln(self, body, id, **kwargs):
        return self.kiln_service_fire_kiln_with_http_info(body, id, **kwargs)

    def kiln_service_fire_kiln_with_http_info(self, body: 'Kiln', id: 'str', **kwargs) -> 'Kiln':
        """Fires a kiln.

        :param async_req bool
        :param Kiln body: (required)
        :param str id: (required)
        :param list[int] shelves: Which shelves: all by default.
        :param datetime window_start:
        """
        if 'id' in params:
            path_params['id'] = params['id']  # noqa: E501
        if 'shelves' in params:
            query_params.append(('shelves', params['shelves']))
            collection_formats['shelves'] = 'multi'
        if 'window_start' in params:
            query_params.append(('window.start', params['window_start']))
        if 'body' in params:
            body_params = params['body']
        return self.api_client.call_api(
            '/v1/kilns/{id}', 'POST',
            response_type='Kiln')

    def kiln_service_watch_heat_with_http_info(self, kiln_name, probe, **kwargs):
        """Streams the temperature.

        :param str kiln_name: (required)
        :param int probe: (required)
        """
        path_params['kiln.name'] = params['kiln_name']
        query_params.append(('probe', params['probe']))
        return self.api_client.call_api(
            '/v1/kilns/{kiln.name}', 'GET',
            response_type='StreamResultOfHeat')
